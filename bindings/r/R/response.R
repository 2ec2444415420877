# A formula's left side, worked out at the fit and again for later calls.

# The left side as a named list of expressions, one an output.
response_terms <- function(left) {
  if (any(all.names(left) == "Surv")) refuse_survival()
  terms <- if (operator_of(left) == "cbind") as.list(left)[-1] else list(left)
  given <- names(terms) %||% character(length(terms))
  written <- vapply(terms, function(term) if (is.name(term)) paste(term) else deparse1(term), "")
  stats::setNames(terms, ifelse(nzchar(given), given, written))
}

response_columns <- function(terms, data) {
  unlist(lapply(terms, function(term) {
    used <- intersect(all.vars(term), names(data))
    if (length(used) == 0) refuse_absent(c(all.vars(term), deparse1(term))[1])
    used
  }), use.names = FALSE)
}

evaluate_response <- function(terms, data, enclosure) {
  if (length(terms) > 0) lapply(terms, eval, data, enclosure)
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
