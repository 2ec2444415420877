# Training rows: x with its weights and groups, and y.

# The tables for a new forest, and its task.
training_rows <- function(x, y, task, weights, groups) {
  check_rows(x, "x")
  outputs <- as_outputs(y)
  task <- check_string(task %||% task_of(outputs), "task")
  list(
    x = with_weights(as_table(x), nrow(x), weights, groups),
    y = outputs_as_table(outputs, task),
    task = task,
    outputs = outputs
  )
}

# The tables for a fitted model. What is not given comes from the columns of x that `roles` names.
labelled_rows <- function(model, x, y, weights, groups, roles = model$roles) {
  check_model(model)
  check_rows(x, "x")
  outputs <- as_outputs(y %||% response_in(x, roles$response))
  if (is.null(names(outputs)) && length(outputs) == length(model$outputs)) {
    names(outputs) <- model$outputs
  }
  if (!is.null(roles$times)) check_times(outputs, model$outputs, time_kinds(roles$times))
  list(
    x = with_weights(table_for(model, x), nrow(x), column_or_values(weights %||% roles$weights, x),
                  column_or_values(groups %||% roles$groups, x)),
    y = outputs_as_table(outputs, model$task)
  )
}

# y as a list of columns, one an output.
as_outputs <- function(y) {
  if (is.null(y)) {
    return(NULL)
  }
  if (inherits(y, "formula")) refuse("the formula goes first; in a pipe, write data = _")
  several <- is.data.frame(y) || is.matrix(y) || (is.list(y) && !is.object(y))
  outputs <- if (several && !inherits(y, "Surv")) columns_of(y) else list(y)
  if (any(vapply(outputs, inherits, NA, "Surv"))) refuse_survival()
  outputs
}

refuse_survival <- function() {
  refuse(paste(
    "a Surv response needs a survival forest, which rforest does not grow; use ranger or",
    "randomForestSRC, or classify whether the event happened by a fixed time"
  ))
}

task_of <- function(outputs) {
  is_class <- vapply(outputs, function(y) is.factor(y) || is.character(y) || is.logical(y), NA)
  if (length(outputs) == 0) {
    "unsupervised"
  } else if (all(is_class)) {
    "classification"
  } else if (!any(is_class)) {
    "regression"
  } else {
    refuse('y has both classes and numbers; give task = "classification", or fit two forests')
  }
}

outputs_as_table <- function(outputs, task) {
  if (length(outputs) == 0) {
    return(NULL)
  }
  if (task == "classification") {
    outputs <- lapply(outputs, function(y) if (is.logical(y)) factor(y, c(FALSE, TRUE)) else y)
  }
  columns_as_table(outputs, NROW(outputs[[1]]))
}
