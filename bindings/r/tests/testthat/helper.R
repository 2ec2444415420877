# A small forest with a fixed seed.
fit <- function(..., n_estimators = 20) {
  rforest::rforest(..., n_estimators = n_estimators, random_state = 1)
}

# One tree on every row, which reproduces y wherever x allows.
memorise <- function(...) {
  fit(..., n_estimators = 1, bootstrap = FALSE, max_features = "all")
}

# The number at which a tree splits two values of a column: their midpoint as the core sees them.
threshold_between <- function(values) {
  rforest::rf_tree_nodes(memorise(list2DF(list(x = values)), c("a", "b")))$threshold[1]
}

expect_refusal <- function(code, message) {
  testthat::expect_error(code, message, class = "rforest_error")
}

# A fit that would take minutes.
endless_fit <- function() {
  x <- matrix(stats::runif(2e5), ncol = 10)
  rforest::rforest(x, stats::runif(2e4), n_estimators = 1e4, max_features = "all")
}
