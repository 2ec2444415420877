#include "analysis/importance/importance.hpp"

#include "handles.hpp"

using namespace rforest;
using namespace rforest::capi;

rf_error *rf_importance(const rf_forest *forest, const char *kind, const rf_table *x,
                        const rf_table *y, rf_call *call, rf_table **out) {
  return answering(forest, call, out, [&](Request &request) {
    return importance(request.model(), required_text(kind, "kind"), optional_table(x),
                      optional_table(y), request.call());
  });
}
