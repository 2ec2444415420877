#include "io/model_file.hpp"

#include "handles.hpp"
#include "io/files.hpp"
#include "params/param_table.hpp"

using namespace rforest;
using namespace rforest::capi;

namespace {

std::string saved(const rf_forest *forest) {
  const Forest &model = model_of(forest);
  return save_model(model, with_live_params(model.params, forest->params));
}

rf_forest loaded(std::string_view bytes) {
  auto model = std::make_unique<Forest>(load_model(bytes));
  const Forest &forest = *model;
  return {forest.params, std::move(model), Ballot(forest, forest.params)};
}

}  // namespace

rf_error *rf_save(const rf_forest *forest, const char *path) {
  return guarded([&] { replace_file(required_text(path, "path"), saved(forest)); });
}

rf_error *rf_load(const char *path, rf_forest **out) {
  return returning(out, [&] { return loaded(read_model_file(required_text(path, "path"))); });
}

rf_error *rf_save_bytes(const rf_forest *forest, rf_bytes **out) {
  return returning(out, [&] { return saved(forest); });
}

rf_error *rf_load_bytes(const void *data, size_t size, rf_forest **out) {
  return returning(out, [&] {
    const auto *bytes = static_cast<const char *>(data);
    return loaded({size > 0 ? required_text(bytes, "data") : "", size});
  });
}

const char *rf_bytes_data(const rf_bytes *bytes) {
  return bytes != nullptr ? bytes->bytes.c_str() : nullptr;
}

size_t rf_bytes_size(const rf_bytes *bytes) { return bytes != nullptr ? bytes->bytes.size() : 0; }

void rf_bytes_free(rf_bytes *bytes) { delete bytes; }
