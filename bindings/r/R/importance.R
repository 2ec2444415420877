rf_importance <- function(model, kind = "impurity", x = NULL, y = NULL, weights = NULL,
                          groups = NULL, ...) {
  if (!is_string(kind)) {
    refuse('kind must be one string, as in rf_importance(model, "permutation", data)')
  }
  handle <- handle_of(model)
  rows <- if (!is.null(x)) labelled_rows(model, x, y, weights, groups)
  importance <- take_frame(with_call(function(call) {
    .Call(C_importance, handle, kind, rows$x, rows$y, call)
  }, list(...)))
  importance$feature <- feature_names(model, importance$feature)
  structure(importance, class = c("rforest_importance", "data.frame"), kind = kind)
}
