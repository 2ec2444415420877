rf_oob <- function(model) {
  take_figures(.Call(C_describe, "oob", handle_of(model)), model)
}

# One row an output, named by it where there are several.
take_figures <- function(table, model) {
  figures <- take_frame(table)
  if (nrow(figures) > 1 && all(nzchar(model$outputs))) row.names(figures) <- model$outputs
  figures
}

rf_oob_confusion <- function(model, output = 1) {
  columns <- take_columns(describe_output("oob_confusion", model, output))
  confusion <- do.call(cbind, unname(columns[-1]))
  classes <- names(columns)[-c(1, length(columns))]
  dimnames(confusion) <- list(true = classes, predicted = names(columns)[-1])
  confusion
}

rf_oob_curve <- function(model) {
  take_frame(.Call(C_describe, "oob_curve", handle_of(model)))
}

rf_oob_predict <- function(model, x, y = NULL, type = "response", weights = NULL, groups = NULL,
                           ...) {
  query <- choose_from(c(response = "oob_predict", prob = "oob_predict_proba"), type, "type")
  rows <- labelled_rows(model, x, y, weights, groups)
  table <- query_pair(query, handle_of(model), rows$x, rows$y, list(...))
  if (type == "response") take_response(table, model) else take_matrix(table)
}
