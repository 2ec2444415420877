#include "analysis/proximity/matrix.hpp"
#include "analysis/proximity/nearest.hpp"
#include "analysis/proximity/outliers.hpp"
#include "analysis/proximity/scaling.hpp"
#include "handles.hpp"

using namespace rforest;
using namespace rforest::capi;

rf_error *rf_proximity(const rf_forest *forest, const rf_table *x, const rf_table *other,
                       rf_call *call, rf_table **out) {
  return answering(forest, call, out, [&](Request &request) {
    const Table &rows = request.matched(x);
    const Table *columns = other != nullptr ? &request.matched(other, "other") : nullptr;
    return proximity_matrix(request.model(), rows, columns, request.call());
  });
}

rf_error *rf_oob_proximity(const rf_forest *forest, const rf_table *x, const rf_table *y,
                           rf_call *call, rf_table **out) {
  return answering(forest, call, out, [&](Request &request) {
    return oob_proximity_matrix(request.model(), table_of(x, "x"), optional_table(y),
                                request.call());
  });
}

rf_error *rf_nearest(const rf_forest *forest, const rf_table *x, const rf_table *reference,
                     size_t k, rf_call *call, rf_table **out) {
  return answering(forest, call, out, [&](Request &request) {
    const Table &rows = request.matched(x);
    const Table *others = reference != nullptr ? &request.matched(reference, "reference") : nullptr;
    return nearest_rows(request.model(), rows, others, k, request.call());
  });
}

rf_error *rf_outliers(const rf_forest *forest, const rf_table *x, const rf_table *y, rf_call *call,
                      rf_table **out) {
  return answering(forest, call, out, [&](Request &request) {
    return outlier_scores(request.model(), request.matched(x), optional_table(y), request.call());
  });
}

rf_error *rf_scaling(const rf_forest *forest, const rf_table *x, size_t n_dimensions, rf_call *call,
                     rf_table **out) {
  return answering(forest, call, out, [&](Request &request) {
    return scaling_coordinates(request.model(), request.matched(x), n_dimensions, request.call());
  });
}
