\name{rf_grow}
\alias{rf_grow}
\alias{rf_merge}
\alias{rf_compute_oob}
\title{Grow and Merge Forests}
\description{
  \code{rf_grow} adds trees, and gives the forest that one larger fit would. \code{rf_merge} joins
  forests with the same features and outputs. Parts fitted with one \code{random_state} and
  consecutive ranges of trees (see \code{first_tree} in \code{\link{rforest}}) merge into the forest
  that a single fit grows. A merge clears the out-of-bag figures; \code{rf_compute_oob} restores them.
}
\usage{
rf_grow(model, x, y = NULL, n_trees = 100, weights = NULL, groups = NULL)

rf_merge(model, ...)

rf_compute_oob(model, x, y = NULL, weights = NULL, groups = NULL)
}
\arguments{
  \item{model, ...}{Models from \code{\link{rforest}}.}
  \item{x, y, weights, groups}{The training rows, as in \code{\link{rf_oob_predict}}.}
  \item{n_trees}{The number of trees to add.}
}
\value{A new model. Those given are unchanged.}
\examples{
rf_grow(rforest(Species ~ ., iris), iris, n_trees = 50)

parts <- lapply(c(1, 51, 101), function(first) {
  rforest(Species ~ ., iris, first_tree = first, n_estimators = 50, random_state = 1)
})
rf_compute_oob(do.call(rf_merge, parts), iris)
}
