# Weights and groups: vectors, names of columns, or expressions of columns.

# As in lm(), an argument may be written in terms of the columns, which come before any variable.
# Gives the name of a bare column, an expression that any session can work out, or else the values.
within_data <- function(value, written, data, enclosure) {
  variables <- free_variables(written)
  columns <- intersect(variables, names(data))
  if (length(columns) == 0) {
    return(value)
  }
  for (name in columns) refuse_rival(name, data, enclosure)
  if (is.name(written)) {
    return(columns)
  }
  is_base <- all(setdiff(all.names(written), columns) %in% names(baseenv()))
  if (all(variables %in% columns) && is_base) written else eval(written, data, enclosure)
}

refuse_rival <- function(name, data, enclosure) {
  rival <- get0(name, enclosure)
  if (is.atomic(rival) && length(rival) == nrow(data) && !identical(rival, data[[name]])) {
    refuse('"%s" is both a variable and a column of data, and they differ; rename one', name)
  }
}

free_variables <- function(term) {
  if (!is.call(term)) {
    return(all.vars(term))
  }
  operands <- as.list(term)[if (operator_of(term) %in% c("$", "@")) 2 else -1]
  unlist(lapply(operands, free_variables))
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
