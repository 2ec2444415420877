#include "analysis/tuning.hpp"

#include "handles.hpp"

using namespace rforest;
using namespace rforest::capi;

rf_error *rf_tune_max_features(const rf_forest *forest, const rf_table *x, const rf_table *y,
                               const char *const *values, size_t n_values, const char *figure,
                               rf_call *call, rf_table **out) {
  return answering(forest, call, out, [&](Request &request) {
    if (n_values > 0) required(values, "values");
    std::vector<std::string> texts;
    for (const char *value : std::span(values, n_values)) {
      texts.emplace_back(required_text(value, "one of the values"));
    }
    return tune_max_features(request.params(), table_of(x, "x"), optional_table(y), texts,
                             figure != nullptr ? figure : "error", request.call());
  });
}
