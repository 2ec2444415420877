// Loads any bytes as a model file with a right checksum, and puts whatever loads to every use.
#include <algorithm>

#include "fuzz/promises.hpp"
#include "handles.hpp"
#include "support/generate.hpp"
#include "support/resealed.hpp"
#include "train/training_set.hpp"

namespace rforest::test {
namespace {

constexpr size_t kRows = 9;

Frame rows_for_features(const rf_forest *forest) {
  Frame x = ask(rf_features, forest);
  Dice dice(1);
  for (Series &column : x.columns) {
    column.values = tabulate(kRows, [&](size_t row) -> double {
      if (row == 0) return kGap;
      if (column.kind == RF_NUMERIC) return row < 3 ? dice.awkward() : dice.unit();
      return column.levels.empty() ? kGap : double(dice.below(column.levels.size()));
    });
  }
  return x;
}

Frame rows_for_outputs(const rf_forest *forest) {
  const std::string_view task = rf_task(forest);
  if (task == "unsupervised") return {};
  Frame y = ask(rf_outputs, forest);
  for (size_t o = 0; o < y.columns.size(); ++o) {
    const Numbers values =
        task == "regression" ? Numbers{0, 1, 2.5} : ask(rf_classes, forest, o)[0].values;
    y.columns[o].values = tabulate(kRows, [&](size_t row) { return values[row % values.size()]; });
  }
  return y;
}

// A file may claim any training rows, and so reach the code that trusts its bags.
void claim_as_training_rows(Forest &forest, const rf_table *x, const rf_table *y) {
  succeeds(capi::guarded([&] {
    Call call({.n_jobs = 1});
    const auto set = TrainingSet::prepare(forest.params, x->table, capi::optional_table(y), call);
    forest.fingerprint = set.fingerprint(call);
  }));
}

void use(rf_forest *forest) {
  const std::string saved = check_round_trip(forest);
  configure(forest, {{"n_jobs", "1"}});
  const Frame x_rows = rows_for_features(forest);
  const Frame y_rows = rows_for_outputs(forest);
  const Lent x(x_rows);
  const Lent y(y_rows);
  const Model other = from_bytes(saved);
  claim_as_training_rows(*forest->model, x, y);

  check_serving(forest, x);
  // These take nothing from a file but its parameters, which have a fuzzer of their own.
  const Texts skipped{"fit", "fit_range", "tune_max_features", "impute", "impute_from"};
  for (const Operation &operation : operations()) {
    if (std::ranges::count(skipped, operation.name) > 0) continue;
    check_operation(operation, {forest, x, y, other, saved});
  }
  check_serving(forest, x);
}

}  // namespace
}  // namespace rforest::test

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  using namespace rforest::test;
  const std::string bytes = resealed({data, data + size});
  rf_forest *forest = nullptr;
  if (succeeds(rf_load_bytes(bytes.data(), bytes.size(), &forest))) use(Model(forest));
  return 0;
}
