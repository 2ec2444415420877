#include "analysis/uncertainty/conformal.hpp"
#include "analysis/uncertainty/quantiles.hpp"
#include "handles.hpp"

using namespace rforest;
using namespace rforest::capi;

rf_error *rf_predict_quantiles(const rf_forest *forest, const rf_table *x,
                               const double *probabilities, size_t n, rf_call *call,
                               rf_table **out) {
  return answering(forest, call, out, [&](Request &request) {
    if (n > 0) required(probabilities, "probabilities");
    return predict_quantiles(request.model(), request.matched(x), {probabilities, n},
                             request.call());
  });
}

rf_error *rf_predict_interval(const rf_forest *forest, const rf_table *x, double coverage,
                              rf_call *call, rf_table **out) {
  return answering(forest, call, out, [&](Request &request) {
    return predict_interval(request.model(), request.matched(x), coverage, request.call());
  });
}

rf_error *rf_predict_set(const rf_forest *forest, const rf_table *x, double coverage, rf_call *call,
                         rf_table **out) {
  return answering(forest, call, out, [&](Request &request) {
    return predict_set(request.model(), request.matched(x), coverage, request.call());
  });
}
