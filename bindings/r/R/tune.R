rf_tune_max_features <- function(x, ...) {
  UseMethod("rf_tune_max_features", formula_or(x, ...))
}

rf_tune_max_features.formula <- function(formula, data, ..., weights = NULL, groups = NULL) {
  rows <- formula_rows(formula, data, weights, groups)
  rf_tune_max_features.default(rows$x, rows$y, ..., weights = rows$weights, groups = rows$groups)
}

rf_tune_max_features.default <- function(x, y = NULL, ..., values = NULL, figure = "error",
                                         task = NULL, weights = NULL, groups = NULL) {
  check_string(figure, "figure")
  values <- vapply(as.list(values), as_param_text, "", "values")
  rows <- training_rows(x, y, task, weights, groups)
  forest <- new_forest(rows$task, seeded_params(list(...), x))
  tuning <- take_frame(with_call(function(call) {
    .Call(C_tune_max_features, forest, rows$x, rows$y, values, figure, call)
  }))
  tuning$best <- tuning$best == 1
  structure(tuning, class = c("rforest_tuning", "data.frame"), figure = figure)
}
