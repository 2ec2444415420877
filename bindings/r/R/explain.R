rf_shap <- function(model, x, ...) {
  handle <- handle_of(model)
  table <- table_for(model, x)
  shap <- take_matrix(with_call(function(call) {
    .Call(C_query_rows, "shap", handle, table, call)
  }, list(...)))

  # Each class or output has a column a feature, then its base value.
  features <- feature_labels(model)
  bases <- seq(length(features) + 1, ncol(shap), by = length(features) + 1)
  names(bases) <- sub(":?[(]base[)]$", "", colnames(shap)[bases])
  structure(class = "rforest_shap", list(
    values = lapply(bases, function(base) {
      `colnames<-`(shap[, base - rev(seq_along(features)), drop = FALSE], features)
    }),
    base = vapply(bases, function(base) shap[, base][1], 0),
    x = x
  ))
}

print.rforest_shap <- function(x, digits = 4, max_features = 10, ...) {
  sizes <- do.call(cbind, lapply(x$values, function(values) colMeans(abs(values))))
  writeLines(sprintf("Mean absolute SHAP values of %s:", counted(nrow(x$x), "row", "rows")))
  top <- utils::head(order(-rowSums(sizes)), max_features)
  print(sizes[top, , drop = FALSE], digits = digits)
  invisible(x)
}

rf_partial_dependence <- function(model, x, features, n_points = 20, weights = NULL, ...) {
  handle <- handle_of(model)
  labels <- feature_labels(model)
  positions <- vapply(features, position_among, 0, labels, "features", USE.NAMES = FALSE)
  n_points <- check_count(n_points, "n_points")
  table <- weighted_table_for(model, x, weights)
  columns <- take_columns(with_call(function(call) {
    .Call(C_partial_dependence, handle, table, positions - 1, n_points, call)
  }, list(...)))

  grid <- seq_along(positions)
  names(columns)[grid] <- labels[positions]
  times <- lapply(positions, function(position) time_like(feature_in(x, labels, position)))
  columns[grid] <- restore_times(columns[grid], times)
  two_classes <- model$task != "regression" && length(model$outputs) == 1 &&
    length(rf_classes(model)) == 2
  structure(list2DF(columns), class = c("rforest_dependence", "data.frame"),
            two_classes = two_classes)
}

# A feature's column in rows that the core has accepted, which have it in place if not by name.
feature_in <- function(x, labels, position) {
  found <- match_names(labels[position], colnames(x))
  column_of(x, if (is.na(found)) position else found)
}
