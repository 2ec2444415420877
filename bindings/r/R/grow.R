rf_grow <- function(model, x, y = NULL, n_trees = 100, weights = NULL, groups = NULL) {
  n_trees <- check_count(n_trees, "n_trees")
  rows <- labelled_rows(model, x, y, weights, groups)
  changed_copy(model, function(handle) {
    with_call(function(call) .Call(C_grow, handle, rows$x, rows$y, n_trees, call))
    count_core_memory(bytes_per_row_and_tree * nrow(x) * n_trees)
  })
}

rf_merge <- function(model, ...) {
  others <- lapply(list(...), handle_of)
  changed_copy(model, function(handle) {
    for (other in others) .Call(C_merge, handle, other)
  })
}

rf_compute_oob <- function(model, x, y = NULL, weights = NULL, groups = NULL) {
  rows <- labelled_rows(model, x, y, weights, groups)
  changed_copy(model, function(handle) {
    with_call(function(call) .Call(C_compute_oob, handle, rows$x, rows$y, call))
  })
}
