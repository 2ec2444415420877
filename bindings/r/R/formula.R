# Formulas only choose columns. They are read here, not by terms(), whose time and memory grow with
# the square of the number of columns.

# What a generic dispatches on, so that `formula =` may stand anywhere in the call.
formula_or <- function(x, ..., formula) {
  if (missing(formula)) x else formula
}

# x, y, weights and groups from `data`, and the `roles` by which later calls find them again.
formula_rows <- function(formula, data, weights, groups) {
  if (missing(data)) refuse("a formula needs data, a data frame with the columns that it names")
  check_rows(data, "data")
  refuse_sparse(data, "takes no formula; give x and y")
  if (is.matrix(data)) data <- as.data.frame(data)
  written <- substitute(list(weights, groups), parent.frame()) # as the user gave them to the method
  weights <- within_data(weights, written[[2]], data, environment(formula))
  groups <- within_data(groups, written[[3]], data, environment(formula))

  is_role <- function(value) is_string(value) || is.call(value)
  roles <- list(
    response = if (length(formula) == 3) response_terms(formula[[2]]),
    weights = if (is_role(weights)) weights,
    groups = if (is_role(groups)) groups
  )
  in_response <- response_columns(roles$response, data)
  free <- setdiff(names(data), c(in_response, Filter(is_string, list(weights, groups))))
  features <- chosen_columns(formula[[length(formula)]], names(data), free)
  for (name in intersect(features, in_response)) {
    refuse('column "%s" is on both sides of the formula; take it off the right', name)
  }
  for (name in intersect(names(data)[duplicated(names(data))], c(features, in_response))) {
    refuse('data has several columns named "%s"; give each a name of its own', name)
  }
  if (!all(nzchar(features))) {
    refuse("column %d of data has no name; name it, or leave it out", match("", names(data)))
  }
  if (length(features) == 0) refuse("the formula leaves no column to learn from")

  list(
    # list2DF() would recycle the other columns to the length of a matrix among them.
    x = structure(unclass(data)[match(features, names(data))], class = "data.frame",
                  row.names = .set_row_names(nrow(data))),
    y = evaluate_response(roles$response, data, environment(formula)),
    weights = column_or_values(weights, data),
    groups = column_or_values(groups, data),
    roles = roles
  )
}

# The columns that a right side selects. `a + b + ...` nests leftwards, so a loop walks that way.
chosen_columns <- function(right, columns, dot) {
  names <- list()
  kept <- logical()
  while (!is.null(right)) {
    operator <- operator_of(right)
    joined <- operator %in% c("+", "-")
    names[[length(names) + 1]] <- term_columns(if (joined) right[[length(right)]] else right,
                                               columns, dot)
    kept[length(kept) + 1] <- operator != "-"
    right <- if (joined && length(right) == 3) right[[2]]
  }
  kept <- rep(rev(kept), rev(lengths(names)))
  names <- as.character(unlist(rev(names)))
  for (name in setdiff(names, columns)) refuse_absent(name)
  intersect(names[kept], names[kept & !duplicated(names, fromLast = TRUE)])
}

term_columns <- function(term, columns, dot) {
  if (identical(term, quote(.))) {
    dot
  } else if (is.name(term)) {
    as.character(term)
  } else if (identical(term, 0) || identical(term, 1)) {
    character() # An intercept means nothing to a forest.
  } else if (operator_of(term) == "(") {
    chosen_columns(term[[2]], columns, dot)
  } else if (operator_of(term) %in% c(":", "*", "^")) {
    refuse("%s: a forest finds interactions itself; join the columns with +", deparse1(term))
  } else {
    refuse(paste(
      "%s: the right side of a formula takes only column names, because a saved model could not",
      "repeat the calculation in another language; add the result to data as a column"
    ), deparse1(term))
  }
}

operator_of <- function(term) {
  if (is.call(term) && is.name(term[[1]])) as.character(term[[1]]) else ""
}

refuse_absent <- function(name) {
  refuse('data has no column "%s"', name)
}
