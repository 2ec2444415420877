plot.rforest <- function(x, ...) {
  curve <- rf_oob_curve(x)
  errors <- as.matrix(curve[-1])
  label <- if (x$task == "regression") "Out-of-bag MSE" else "Out-of-bag error rate"
  if (x$task == "regression" && ncol(errors) > 1) {
    # Outputs have their own units, so the largest would flatten the others.
    errors <- sweep(errors, 2, pmax(errors[nrow(errors), ], .Machine$double.xmin), "/")
    label <- paste0(label, ", relative to all trees")
  }
  settings <- draw(graphics::matplot, list(curve$n_trees, errors), list(...),
    type = "l", lty = 1, lwd = 2, col = colours_for(ncol(errors)), xlab = "Trees", ylab = label
  )
  if (ncol(errors) > 1) {
    legend_above(sub("^error:", "", colnames(errors)), settings[c("col", "lty", "lwd")])
  }
  invisible(curve)
}

plot.rforest_importance <- function(x, max_features = 30, ...) {
  top <- utils::tail(x[order(x$importance), ], check_count(max_features, "max_features"))
  spread <- top[["std_error"]] %||% 0
  low <- top$importance - spread
  high <- top$importance + spread
  draw(graphics::dotchart, list(top$importance), list(...),
    labels = top$feature, pch = 19, xlim = range(0, low, high, top$importance, finite = TRUE),
    xlab = paste0("Importance", sprintf(" (%s)", attr(x, "kind")))
  )
  graphics::abline(v = 0, col = "grey60")
  graphics::segments(low, seq_along(low), high)
  invisible(x)
}

plot.rforest_scaling <- function(x, y = NULL, ...) {
  if (ncol(x) < 2) refuse("the plot needs n_dimensions of at least 2")
  if (!is.null(y) && length(y) != nrow(x)) refuse("y must be %d classes, one a row", nrow(x))
  classes <- factor(y %||% character(nrow(x)))
  marks <- list(
    col = colours_for(nlevels(classes)),
    pch = rep_len(c(16, 17, 15, 18), nlevels(classes))
  )
  draw(graphics::plot, list(x[[1]], x[[2]]), list(...),
    col = marks$col[classes], pch = marks$pch[classes], asp = 1,
    xlab = "Dimension 1", ylab = "Dimension 2"
  )
  if (!is.null(y)) legend_above(levels(classes), marks)
  invisible(x)
}

plot.rforest_tuning <- function(x, ...) {
  figure <- attr(x, "figure") %||% "error"
  draw(graphics::plot, list(x$max_features, x[[figure]]), list(...),
    type = "b", log = "x", xaxt = "n", xlab = "max_features",
    ylab = paste("Out-of-bag", gsub("_", " ", figure))
  )
  graphics::axis(1, at = x$max_features)
  best <- list(pch = 19, col = colours_for(2)[2])
  do.call(graphics::points, c(list(x$max_features[x$best], x[[figure]][x$best], cex = 1.5), best))
  legend_above("best", best)
  invisible(x)
}

# Calls `plotter` with the defaults in `...`, which the user's own settings replace.
draw <- function(plotter, data, overrides, ...) {
  settings <- utils::modifyList(list(...), overrides)
  do.call(plotter, c(data, settings), quote = TRUE)
  settings
}

# In the margin, where it hides no point, and in the largest type at which it fits there.
legend_above <- function(labels, marks, title = NULL) {
  place <- function(n_rows, cex, plot) {
    do.call(graphics::legend, c(marks, list(
      "bottom", legend = paste0(labels, "  "), title = title, inset = 1, bty = "n", xpd = NA,
      ncol = ceiling(length(labels) / n_rows), cex = cex, plot = plot
    )))$rect
  }
  inches_per_unit <- graphics::par("pin") / diff(graphics::par("usr"))[c(1, 3)]
  room <- c(graphics::par("pin")[1], graphics::par("mai")[3])
  sizes <- vapply(seq_len(min(length(labels), 8)), function(n_rows) {
    min(1, room / abs(unlist(place(n_rows, 1, FALSE)[c("w", "h")]) * inches_per_unit))
  }, 0)
  if (max(sizes) > 0) place(which.max(sizes), max(sizes), TRUE)
}

# Okabe and Ito's colours, which colour-blind readers can tell apart, for as long as they last.
colours_for <- function(n) {
  colours <- unname(grDevices::palette.colors(NULL, "Okabe-Ito"))[c(6, 7, 4, 8, 2, 3, 1)]
  if (n <= length(colours)) colours[seq_len(n)] else grDevices::hcl.colors(n, "Dark 3")
}
