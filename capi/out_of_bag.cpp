#include "train/out_of_bag.hpp"

#include "analysis/oob_tables.hpp"
#include "handles.hpp"

using namespace rforest;
using namespace rforest::capi;

namespace {

rf_error *predict_rows(const rf_forest *forest, Answer answer, const rf_table *x, const rf_table *y,
                       rf_call *call, rf_table **out) {
  return answering(forest, call, out, [&](Request &request) {
    return predict_out_of_bag(request.ballot(), answer, table_of(x, "x"), optional_table(y),
                              request.call());
  });
}

}  // namespace

rf_error *rf_oob(const rf_forest *forest, rf_table **out) {
  return returning(out, [&] { return oob_figures(model_of(forest)); });
}

rf_error *rf_oob_confusion(const rf_forest *forest, size_t output, rf_table **out) {
  return returning(out, [&] { return oob_confusion(model_of(forest), output); });
}

rf_error *rf_oob_curve(const rf_forest *forest, rf_table **out) {
  return returning(out, [&] { return oob_curve(model_of(forest)); });
}

rf_error *rf_oob_predict(const rf_forest *forest, const rf_table *x, const rf_table *y,
                         rf_call *call, rf_table **out) {
  return predict_rows(forest, Answer::Values, x, y, call, out);
}

rf_error *rf_oob_predict_proba(const rf_forest *forest, const rf_table *x, const rf_table *y,
                               rf_call *call, rf_table **out) {
  return predict_rows(forest, Answer::Probabilities, x, y, call, out);
}
