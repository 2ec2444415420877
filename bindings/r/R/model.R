# A model is a list. Its bytes survive saveRDS, and its handle is restored from them on first use.
#
# `roles` is what only R knows: the response's expressions and time classes, the features' kinds of
# time, and how to find weights and groups in a data frame.
new_model <- function(handle, params = character(), roles = list()) {
  features <- .Call(C_take_names, .Call(C_describe, "features", handle))
  outputs <- .Call(C_take_names, .Call(C_describe, "outputs", handle))
  task <- .Call(C_task, handle)
  if (is.null(roles$response) && task != "unsupervised" && all(nzchar(outputs))) {
    roles$response <- stats::setNames(lapply(outputs, as.name), outputs)
  }
  structure(class = "rforest", list(
    handle = handle,
    bytes = .Call(C_model_bytes, handle),
    host_params = host_params_among(params),
    task = task,
    features = if (all(nzchar(features))) features,
    outputs = outputs,
    roles = roles
  ))
}

check_model <- function(model) {
  if (!inherits(model, "rforest")) {
    refuse("model must come from rforest() or rf_load(), but is of class %s", class(model)[1])
  }
}

handle_of <- function(model) {
  check_model(model)
  model <- unclass(model)
  .Call(C_restore, model$handle, model$bytes, model$host_params)
}

# Other variables may share a model's handle, so `change(handle)` is made on a copy.
changed_copy <- function(model, change, params = character()) {
  handle <- .Call(C_set_params, load_bytes(rf_serialize(model)), model$host_params)
  change(handle)
  new_model(handle, c(model$host_params, params), model$roles)
}

# New rows for the model.
table_for <- function(model, x, argument = "x") {
  table <- as_table(x, argument, model$features)
  check_times(x, model$features, model$roles$feature_times)
  table
}

# The same with weights, which may be the name of a column.
weighted_table_for <- function(model, x, weights, argument = "x") {
  with_weights(table_for(model, x, argument), nrow(x), column_or_values(weights, x), groups = NULL)
}

# Parameters as text, with a seed from R's generator if they have none, so that set.seed works.
seeded_params <- function(params, x = NULL) {
  if (!is.null(x) && !is.null(names(params[["monotonic_cst"]]))) {
    names(params$monotonic_cst) <- names_in_core(names(params$monotonic_cst), x)
  }
  params <- as_param_texts(params)
  if (!"random_state" %in% names(params)) {
    params[["random_state"]] <- as_number_text(sample.int(.Machine$integer.max, 1))
  }
  params
}

new_forest <- function(task, params) {
  .Call(C_set_params, .Call(C_create, task), params)
}

# One of the C API's functions of a forest and two tables, such as x and y.
query_pair <- function(query, handle, first, second, params = list()) {
  with_call(function(call) .Call(C_query_pair, query, handle, first, second, call), params)
}
