\name{rf_importance}
\alias{rf_importance}
\title{Feature Importance}
\description{How much each feature matters to the forest.}
\usage{
rf_importance(model, kind = "impurity", x = NULL, y = NULL, weights = NULL,
  groups = NULL, ...)
}
\arguments{
  \item{model}{A model from \code{\link{rforest}}.}
  \item{kind}{\describe{
    \item{\code{"impurity"}}{The feature's share of the decrease in impurity. It needs no rows, but
      favours features with many values.}
    \item{\code{"permutation"}}{The rise in out-of-bag error when the feature is shuffled.}
    \item{\code{"corrected"}}{Impurity importance less that of a shuffled copy.}
  }}
  \item{x, y, weights, groups, ...}{The training rows, as in \code{\link{rf_oob_predict}}.}
}
\value{
  A data frame, with a \code{\link[=plot.rforest]{plot}} method, of \code{feature} and
  \code{importance}. Permutation adds \code{std_error} and a column for each class.
}
\examples{
model <- rforest(Species ~ ., iris)
rf_importance(model)
rf_importance(model, "permutation", iris)
}
