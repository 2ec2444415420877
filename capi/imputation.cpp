#include "analysis/imputation/impute.hpp"
#include "handles.hpp"

using namespace rforest;
using namespace rforest::capi;

rf_error *rf_impute(const rf_forest *forest, const rf_table *x, const rf_table *y, rf_call *call,
                    rf_table **out) {
  return answering(forest, call, out, [&](Request &request) {
    return impute(request.params(), table_of(x, "x"), optional_table(y), request.call()).filled;
  });
}

rf_error *rf_impute_with_rounds(const rf_forest *forest, const rf_table *x, const rf_table *y,
                                rf_call *call, rf_table **out, rf_table **rounds) {
  if (rounds != nullptr) *rounds = nullptr;
  std::unique_ptr<rf_table> history;
  rf_error *error = answering(forest, call, out, [&](Request &request) {
    required(rounds, "rounds");
    auto result = impute(request.params(), table_of(x, "x"), optional_table(y), request.call());
    history = std::make_unique<rf_table>(rf_table{std::move(result.rounds)});
    return std::move(result.filled);
  });
  if (error == nullptr && rounds != nullptr) *rounds = history.release();
  return error;
}

rf_error *rf_impute_from(const rf_forest *forest, const rf_table *x, const rf_table *reference,
                         const rf_table *reference_y, rf_call *call, rf_table **out) {
  return answering(forest, call, out, [&](Request &request) {
    return impute_from(request.params(), table_of(x, "x"), table_of(reference, "reference"),
                       optional_table(reference_y), request.call());
  });
}
