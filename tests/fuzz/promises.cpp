#include "fuzz/promises.hpp"

#include <cstdio>
#include <cstdlib>

#include "runtime/labels.hpp"

namespace rforest::test {
namespace {

std::string saved_if_fitted(const rf_forest *forest) {
  return rf_n_trees(forest) > 0 ? bytes_of(forest) : "";
}

}  // namespace

void promise(bool kept, const std::string &what) {
  if (kept) return;
  std::fprintf(stderr, "Broken promise: %s\n", what.c_str());
  std::abort();
}

bool succeeds(rf_error *error) {
  const ErrorHandle owner(error);
  const std::string message = rf_error_message(error);
  const int32_t code = rf_error_code(error);
  promise(code != RF_INTERNAL && code != RF_OUT_OF_MEMORY, "no such error as: " + message);
  promise(message == repaired_utf8(message), "a message is UTF-8");
  return error == nullptr;
}

std::string check_round_trip(const rf_forest *forest) {
  std::string saved = saved_if_fitted(forest);
  promise(saved.empty() || bytes_of(from_bytes(saved)) == saved, "loading changes no byte");
  return saved;
}

void check_operation(const Operation &operation, const Arguments &arguments) {
  const bool changes = operation.kind == Operation::Changes;
  const std::string before = changes ? saved_if_fitted(arguments.forest) : "";
  Result result;
  if (succeeds(operation.run(arguments, result))) {
    copy_of(result.table);  // reads every cell and level
    if (changes) check_round_trip(arguments.forest);
    return;
  }
  const std::string failed = std::string("a failed ") + operation.name;
  promise(result.is_empty(), failed + " gives nothing out");
  promise(!changes || saved_if_fitted(arguments.forest) == before, failed + " keeps the model");
}

void check_serving(const rf_forest *forest, const rf_table *x) {
  const Frame rows = copy_of(x);
  for (const auto &[what, function] :
       {std::pair{RF_VALUES, &rf_predict}, {RF_PROBABILITIES, &rf_predict_proba}}) {
    Result result;
    succeeds(function(forest, x, nullptr, &result.table));
    Numbers out(rows.n_rows() * rf_table_n_columns(result.table));
    succeeds(rf_predict_into(forest, what, rows.row_major().data(), rows.n_rows(),
                             rows.columns.size(), out.data(), out.size()));
  }
}

}  // namespace rforest::test
