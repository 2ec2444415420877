rf_proximity <- function(model, x, other = NULL, ...) {
  handle <- handle_of(model)
  other <- if (!is.null(other)) table_for(model, other, "other")
  unname(take_matrix(query_pair("proximity", handle, table_for(model, x), other, list(...))))
}

rf_oob_proximity <- function(model, x, y = NULL, weights = NULL, groups = NULL, ...) {
  rows <- labelled_rows(model, x, y, weights, groups)
  unname(take_matrix(query_pair("oob_proximity", handle_of(model), rows$x, rows$y, list(...))))
}

rf_nearest <- function(model, x, reference = NULL, k = 5, weights = NULL, ...) {
  handle <- handle_of(model)
  x <- weighted_table_for(model, x, if (is.null(reference)) weights)
  if (!is.null(reference)) reference <- weighted_table_for(model, reference, weights, "reference")
  nearest <- take_frame(with_call(function(call) {
    .Call(C_nearest, handle, x, reference, check_count(k, "k"), call)
  }, list(...)))
  nearest$row <- from_one(nearest$row)
  nearest$neighbour <- from_one(nearest$neighbour)
  nearest
}

rf_outliers <- function(model, x, y = NULL, weights = NULL, ...) {
  rows <- labelled_rows(model, x, y, weights, groups = NULL, roles = list())
  take_columns(query_pair("outliers", handle_of(model), rows$x, rows$y, list(...)))$outlier
}

rf_scaling <- function(model, x, n_dimensions = 2, weights = NULL, ...) {
  handle <- handle_of(model)
  x <- weighted_table_for(model, x, weights)
  scaling <- take_frame(with_call(function(call) {
    .Call(C_scaling, handle, x, check_count(n_dimensions, "n_dimensions"), call)
  }, list(...)))
  structure(scaling, class = c("rforest_scaling", "data.frame"))
}
