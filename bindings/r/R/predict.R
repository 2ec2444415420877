prediction_queries <- c(
  response = "predict", prob = "predict_proba", log_prob = "predict_log_proba",
  decision = "decision_function", trees = "predict_trees", leaves = "apply",
  quantiles = "predict_quantiles", interval = "predict_interval", set = "predict_set"
)

predict.rforest <- function(object, newdata, type = "response", ...,
                            probabilities = c(0.05, 0.5, 0.95), coverage = 0.9) {
  if (missing(newdata)) {
    refuse("newdata is needed, as the model holds no rows; for training rows see rf_oob_predict()")
  }
  query <- choose_from(prediction_queries, type, "type")
  if (!missing(probabilities) && type != "quantiles") refuse('probabilities needs type "quantiles"')
  covering <- type == "interval" || type == "set"
  if (!missing(coverage) && !covering) refuse('coverage needs type "interval" or "set"')

  handle <- handle_of(object)
  x <- table_for(object, newdata, "newdata")
  table <- with_call(params = list(...), function(call) {
    if (type == "quantiles") {
      .Call(C_predict_quantiles, handle, x, check_numbers(probabilities, "probabilities"), call)
    } else if (covering) {
      .Call(C_query_covering, query, handle, x, check_number(coverage, "coverage"), call)
    } else {
      .Call(C_query_rows, query, handle, x, call)
    }
  })
  take_prediction(table, type, object)
}

take_prediction <- function(table, type, model) {
  switch(type,
    response = take_response(table, model),
    trees = take_tree_predictions(table, model),
    leaves = take_leaves(table),
    quantiles = ,
    interval = take_bounds(table, model),
    set = take_matrix(table) == 1,
    take_matrix(table)
  )
}

# The same number of columns for each output in turn.
take_bounds <- function(table, model) {
  columns <- take_columns(table)
  times <- rep(model$roles$times, each = length(columns) / length(model$outputs))
  list2DF(restore_times(columns, times))
}

# A vector, or for several outputs a data frame.
take_response <- function(table, model) {
  columns <- restore_times(take_columns(table), model$roles$times)
  if (length(columns) == 1) columns[[1]] else list2DF(columns)
}

# `times`, from time_like, is recycled over the columns.
restore_times <- function(columns, times) {
  for (i in seq_along(columns)) {
    like <- if (length(times) > 0) times[[(i - 1) %% length(times) + 1]]
    if (!is.null(like)) columns[[i]] <- seconds_as_time(columns[[i]], like)
  }
  columns
}

take_tree_predictions <- function(table, model) {
  columns <- restore_times(take_columns(table), model$roles$times)
  trees <- rep(seq_len(rf_n_trees(model)), each = length(model$outputs))
  names(columns) <- paste0("tree", trees, sub("^tree[0-9]+", "", names(columns)))
  list2DF(columns)
}

take_leaves <- function(table) {
  leaves <- take_matrix(table)
  trees <- paste0("tree", seq_len(ncol(leaves)))
  matrix(from_one(leaves), nrow(leaves), ncol(leaves), dimnames = list(NULL, trees))
}

rf_score <- function(model, x, y = NULL, weights = NULL, ...) {
  check_model(model)
  if (is.null(y)) check_row_wise(model$roles$response)
  rows <- labelled_rows(model, x, y, weights, groups = NULL, model$roles[c("response", "times")])
  take_figures(query_pair("score", handle_of(model), rows$x, rows$y, list(...)), model)
}
