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

response_in <- function(x, terms) {
  if (length(terms) == 0) {
    return(NULL)
  }
  refuse_sparse(x, "holds no response; give y")
  data <- if (is.matrix(x)) as.data.frame(x) else x
  # Any other variable may have changed since the fit, or belong to the training rows.
  for (name in setdiff(unlist(lapply(terms, all.vars)), c(names(data), "pi"))) {
    refuse('x has no column "%s", which the response needs; add it, or give y', name)
  }
  evaluate_response(terms, data, globalenv())
}

# Those whose result for a row does not depend on the other rows.
row_wise_functions <- c(
  "(", "+", "-", "*", "/", "^", "%%", "%/%", "==", "!=", "<", "<=", ">", ">=", "!", "&", "|", "I",
  "abs", "sign", "sqrt", "exp", "expm1", "log", "log1p", "log2", "log10", "round", "floor",
  "ceiling", "pmin", "pmax", "ifelse", "is.na", "%in%", "as.character", "as.logical", "as.factor"
)

# On other rows, an expression such as scale(y) would mean something else than it did in the fit.
check_row_wise <- function(terms) {
  is_row_wise <- function(term) {
    operator <- operator_of(term)
    known <- operator %in% row_wise_functions ||
      (operator == "factor" && (length(term) == 2 || "levels" %in% names(term)))
    is.name(term) || length(all.vars(term)) == 0 ||
      (known && all(vapply(as.list(term)[-1], is_row_wise, NA)))
  }
  for (term in Filter(Negate(is_row_wise), terms)) {
    refuse("the response %s may depend on which rows it is given; give y", deparse1(term))
  }
}

column_or_values <- function(value, data) {
  if (is.call(value)) {
    for (name in setdiff(free_variables(value), colnames(data))) refuse_absent(name)
    return(eval(value, as.data.frame(data), globalenv()))
  }
  if (!is_string(value)) {
    return(value)
  }
  if (!value %in% colnames(data)) refuse_absent(value)
  column_of(data, value)
}

with_weights <- function(table, n_rows, weights, groups) {
  if (!is.null(weights)) {
    if (!is.numeric(weights) || length(weights) != n_rows) {
      refuse("weights must be %d numbers, one for each row of x", n_rows)
    }
    weights <- as.double(if (inherits(weights, "integer64")) weights else unclass(weights))
  }
  if (!is.null(groups)) {
    if (!is.atomic(groups) || length(groups) != n_rows) {
      refuse("groups must be %d values, one for each row of x", n_rows)
    }
    if (anyNA(groups)) refuse("groups is missing in row %d", which(is.na(groups))[1])
    if (inherits(groups, "integer64")) groups <- as.character(groups)
    groups <- match(groups, unique(groups))
  }
  .Call(C_table_set_rows, table, weights, groups)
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
