plot.rforest_shap <- function(x, output = length(x$values), max_features = 15, ...) {
  output <- position_among(output, names(x$values), "output")
  values <- x$values[[output]]
  if (nrow(values) == 0) refuse("there are no rows to plot")
  top <- utils::tail(order(colMeans(abs(values))), check_count(max_features, "max_features"))
  draw(graphics::dotchart, list(numeric(length(top))), list(...),
    labels = colnames(values)[top], pch = NA, xlim = range(0, values[, top]),
    xlab = paste0("SHAP value", for_output(names(x$values)[output]))
  )
  graphics::abline(v = 0, col = "grey60")
  shades <- grDevices::colorRampPalette(colours_for(2))(16)
  for (i in seq_along(top)) {
    feature <- feature_in(x$x, colnames(values), top[i])
    graphics::points(values[, top[i]], i + swarm(values[, top[i]], range(values[, top])),
                     pch = 16, cex = 0.5, col = shade_by_rank(feature, shades))
  }
  legend_above(c("low", "high", "other"), list(pch = 16, col = c(shades[c(1, 16)], "grey50")))
  invisible(x)
}

# Offsets that widen where values crowd. They leave R's random numbers alone.
swarm <- function(values, limits) {
  bins <- findInterval(values, seq(limits[1], limits[2], length.out = 60))
  crowd <- sqrt(tabulate(bins)[bins] - 1)
  golden_ratio <- (1 + sqrt(5)) / 2
  0.8 * ((seq_along(values) * golden_ratio) %% 1 - 0.5) * crowd / max(crowd, 1)
}

# Gaps, and levels that have no order, are grey.
shade_by_rank <- function(feature, shades) {
  if (is.null(feature) || is.character(feature) || (is.factor(feature) && !is.ordered(feature))) {
    return("grey50")
  }
  ranks <- rank(as.double(feature), na.last = "keep") - 1
  span <- range(ranks, na.rm = TRUE, finite = TRUE)
  share <- (ranks - span[1]) / max(diff(span), 1)
  ifelse(is.na(share), "grey50", shades[1 + round(share * (length(shades) - 1))])
}

plot.rforest_dependence <- function(x, output = NULL, ...) {
  is_value <- startsWith(names(x), "value:")
  grid <- as.list(x)[!is_value]
  values <- as.list(x)[is_value]
  names(values) <- sub("^value:", "", names(values))
  if (length(grid) == 2 || !is.null(output) || isTRUE(attr(x, "two_classes"))) {
    values <- values[position_among(output %||% length(values), names(values), "output")]
  }
  label <- paste0("Mean prediction", if (length(values) == 1) for_output(names(values)))

  if (length(grid) == 1) {
    draw_series(grid[[1]], do.call(cbind, values), list(...), names(grid), label)
  } else {
    # A number, or else the factor with more levels, goes along the axis.
    grid <- grid[order(vapply(grid, is.factor, NA), -vapply(grid, nlevels, 0))]
    axes <- lapply(grid, function(points) sort(unique(points)))
    surface <- matrix(NA_real_, length(axes[[1]]), length(axes[[2]]))
    surface[do.call(cbind, unname(Map(match, grid, axes)))] <- values[[1]]
    if (is.factor(grid[[2]]) || min(dim(surface)) < 2) {
      colnames(surface) <- as.character(axes[[2]])
      draw_series(axes[[1]], surface, list(...), names(grid)[1], label, names(grid)[2])
    } else {
      draw_surface(axes, surface, list(...), label)
    }
  }
  invisible(x)
}

# A line for each column of `series`, or over levels a set of points.
draw_series <- function(points, series, overrides, feature, label, legend_title = NULL) {
  plotter <- if (is.factor(points)) draw_over_levels else draw_over_numbers
  marks <- plotter(points, series, overrides, feature, label)
  if (ncol(series) > 1) legend_above(colnames(series), marks, legend_title)
}

draw_over_numbers <- function(points, series, overrides, feature, label) {
  settings <- draw(graphics::matplot, list(as.double(points), series), overrides,
    type = "l", lty = 1, lwd = 2, col = colours_for(ncol(series)), xaxt = "n",
    xlab = feature, ylab = label
  )
  graphics::Axis(points, side = 1)
  settings[c("col", "lty", "lwd")]
}

# A row for each level, since an axis leaves out the labels that do not fit along it.
draw_over_levels <- function(points, series, overrides, feature, label) {
  marks <- list(pch = 19, col = colours_for(ncol(series)))
  for_marks <- names(overrides) %in% names(marks)
  marks <- utils::modifyList(marks, overrides[for_marks])
  rows <- rev(seq_along(points))
  draw(graphics::dotchart, list(numeric(length(points))), overrides[!for_marks],
    labels = as.character(points)[rows], pch = NA, xlim = range(series), xlab = label,
    ylab = feature
  )
  graphics::matpoints(series, rows, pch = marks$pch, col = marks$col)
  marks
}

draw_surface <- function(axes, surface, overrides, label) {
  map <- list(as.double(axes[[1]]), as.double(axes[[2]]), surface)
  draw(graphics::image, map, overrides,
    col = grDevices::hcl.colors(32, "YlOrRd", rev = TRUE)[1:24], axes = FALSE,
    xlab = names(axes)[1], ylab = names(axes)[2], main = label
  )
  if (diff(range(surface)) > 0) do.call(graphics::contour, c(map, add = TRUE, labcex = 0.8))
  for (side in 1:2) graphics::Axis(axes[[side]], side = side)
  graphics::box()
}

for_output <- function(name) {
  if (nzchar(name)) paste0(" (", name, ")")
}
