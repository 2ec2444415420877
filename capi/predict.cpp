#include "predict/predict.hpp"

#include "handles.hpp"

using namespace rforest;
using namespace rforest::capi;

namespace {

rf_error *predict_table(const rf_forest *forest, Answer answer, const rf_table *x, rf_call *call,
                        rf_table **out) {
  return answering(forest, call, out, [&](Request &request) {
    return predict(request.ballot(), answer, request.matched(x), request.call());
  });
}

}  // namespace

rf_error *rf_predict(const rf_forest *forest, const rf_table *x, rf_call *call, rf_table **out) {
  return predict_table(forest, Answer::Values, x, call, out);
}

rf_error *rf_predict_proba(const rf_forest *forest, const rf_table *x, rf_call *call,
                           rf_table **out) {
  return predict_table(forest, Answer::Probabilities, x, call, out);
}

rf_error *rf_predict_log_proba(const rf_forest *forest, const rf_table *x, rf_call *call,
                               rf_table **out) {
  return predict_table(forest, Answer::LogProbabilities, x, call, out);
}

rf_error *rf_decision_function(const rf_forest *forest, const rf_table *x, rf_call *call,
                               rf_table **out) {
  return predict_table(forest, Answer::Margins, x, call, out);
}

rf_error *rf_predict_trees(const rf_forest *forest, const rf_table *x, rf_call *call,
                           rf_table **out) {
  return answering(forest, call, out, [&](Request &request) {
    return predict_each_tree(request.model(), request.matched(x), request.call());
  });
}

rf_error *rf_apply(const rf_forest *forest, const rf_table *x, rf_call *call, rf_table **out) {
  return answering(forest, call, out, [&](Request &request) {
    return apply(request.model(), request.matched(x), request.call());
  });
}

rf_error *rf_score(const rf_forest *forest, const rf_table *x, const rf_table *y, rf_call *call,
                   rf_table **out) {
  return answering(forest, call, out, [&](Request &request) {
    return score(request.ballot(), request.matched(x), table_of(y, "y"), request.call());
  });
}

rf_error *rf_predict_into(const rf_forest *forest, int32_t what, const double *rows, size_t n_rows,
                          size_t n_columns, double *out, size_t capacity) {
  return guarded([&] {
    model_of(forest);
    if (what != RF_VALUES && what != RF_PROBABILITIES) {
      reject("what is {}, but must be RF_VALUES or RF_PROBABILITIES", what);
    }
    if (n_rows > 0) {
      required(rows, "rows");
      required(out, "out");
    }
    predict_into(forest->ballot.value(), what == RF_VALUES ? Answer::Values : Answer::Probabilities,
                 forest->params.unseen_levels, rows, n_rows, n_columns, {out, capacity});
  });
}
