\name{rf_tune_max_features}
\alias{rf_tune_max_features}
\alias{rf_tune_max_features.default}
\alias{rf_tune_max_features.formula}
\title{Tune max_features}
\description{Fits a forest for each value of \code{max_features} and compares them out of bag.}
\usage{
rf_tune_max_features(x, ...)

\method{rf_tune_max_features}{formula}(formula, data, ..., weights = NULL, groups = NULL)

\method{rf_tune_max_features}{default}(x, y = NULL, ..., values = NULL, figure = "error",
  task = NULL, weights = NULL, groups = NULL)
}
\arguments{
  \item{formula, data, x, y, task, weights, groups}{As in \code{\link{rforest}}.}
  \item{...}{Parameters for every forest, as in \code{\link{rforest}}.}
  \item{values}{A vector or list of values to try; by default a range that suits the data.}
  \item{figure}{The column of \code{\link{rf_oob}} that decides.}
}
\value{
  A data frame, with a \code{\link[=plot.rforest]{plot}} method, of \code{max_features} as a count,
  the columns of \code{rf_oob}, and \code{best}, which is true in one row.
}
\examples{
tuning <- rf_tune_max_features(mpg ~ ., mtcars, values = c(1, 3, 6, 10))
tuning
rforest(mpg ~ ., mtcars, max_features = tuning$max_features[tuning$best])
}
