#include "analysis/explanation/dependence.hpp"
#include "analysis/explanation/shap.hpp"
#include "handles.hpp"

using namespace rforest;
using namespace rforest::capi;

rf_error *rf_shap(const rf_forest *forest, const rf_table *x, rf_call *call, rf_table **out) {
  return answering(forest, call, out, [&](Request &request) {
    return shap_values(request.model(), request.params().voting, request.matched(x),
                       request.call());
  });
}

rf_error *rf_partial_dependence(const rf_forest *forest, const rf_table *x, const size_t *features,
                                size_t n_features, size_t n_points, rf_call *call, rf_table **out) {
  return answering(forest, call, out, [&](Request &request) {
    if (n_features > 0) required(features, "features");
    return partial_dependence(request.model(), request.params().voting, request.matched(x),
                              {features, n_features}, n_points, request.call());
  });
}
