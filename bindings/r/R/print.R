print.rforest <- function(x, digits = 4, ...) {
  writeLines(c(headline(x), oob_lines(x, digits)))
  invisible(x)
}

summary.rforest <- function(object, ...) {
  oob <- oob_or_null(object)
  importance <- rf_importance(object)
  structure(class = "summary.rforest", list(
    headline = headline(object),
    params = rf_params(object),
    oob = oob,
    confusion = if (!is.null(oob) && object$task != "regression") {
      lapply(stats::setNames(seq_along(object$outputs), object$outputs), rf_oob_confusion,
             model = object)
    },
    importance = importance[order(-importance$importance), ]
  ))
}

print.summary.rforest <- function(x, digits = 4, max_features = 10, ...) {
  settings <- paste0(names(x$params), "=", as_param_texts(x$params))
  writeLines(c(x$headline, "", "Parameters:", strwrap(toString(settings), indent = 2, exdent = 2)))
  if (!is.null(x$oob)) {
    writeLines(c("", "Out of bag:"))
    print(Filter(function(figure) !all(is.na(figure)), x$oob), digits = digits,
          row.names = nrow(x$oob) > 1)
  }
  for (i in seq_along(x$confusion)) {
    output <- if (length(x$confusion) > 1) paste(" of", names(x$confusion)[i])
    writeLines(c("", paste0("Out-of-bag confusion", output, ":")))
    print(x$confusion[[i]], digits = digits)
  }
  top <- utils::head(x$importance, max_features)
  cut <- if (nrow(top) < nrow(x$importance)) sprintf(" (top %d)", nrow(top))
  writeLines(c("", paste0("Impurity importance", cut, ":")))
  print(top, digits = digits, row.names = FALSE)
  invisible(x)
}

headline <- function(model) {
  n_outputs <- length(model$outputs)
  parts <- c(
    counted(rf_n_trees(model), "tree", "trees"),
    counted(length(rf_features(model)), "feature", "features"),
    if (n_outputs > 1) {
      counted(n_outputs, "output", "outputs")
    } else if (model$task == "classification") {
      counted(length(rf_classes(model)), "class", "classes")
    }
  )
  sprintf("Random forest (%s): %s", model$task, toString(parts))
}

counted <- function(n, one, many) {
  paste(format(n, big.mark = ","), ngettext(n, one, many))
}

oob_lines <- function(model, digits) {
  oob <- oob_or_null(model)
  if (is.null(oob)) {
    return("No out-of-bag figures")
  }
  figures <- if (model$task == "regression") {
    paste0("MSE ", signif(oob$error, digits), ", R squared ", signif(oob$score, digits))
  } else {
    paste0("error ", signif(100 * oob$error, digits), "%")
  }
  outputs <- if (nrow(oob) > 1) paste0(", ", row.names(oob))
  rows <- formatC(oob$n_rows, format = "d", big.mark = ",")
  paste0("Out of bag", outputs, ": ", figures, " on ", rows, " rows")
}

# NULL where oob_score was FALSE, no row was left out, or a merge cleared the figures.
oob_or_null <- function(model) {
  handle_of(model)
  tryCatch(rf_oob(model), rforest_error = function(error) NULL)
}
