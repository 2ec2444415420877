\name{plot.rforest}
\alias{plot.rforest}
\alias{plot.rforest_importance}
\alias{plot.rforest_scaling}
\alias{plot.rforest_tuning}
\title{Plots}
\description{
  A model's out-of-bag error by the number of trees; importance, with one standard error either side
  where there is one; the scaling of proximities; and the tuning curve. Several numeric outputs
  are each drawn relative to their error with all trees.
}
\usage{
\method{plot}{rforest}(x, ...)

\method{plot}{rforest_importance}(x, max_features = 30, ...)

\method{plot}{rforest_scaling}(x, y = NULL, ...)

\method{plot}{rforest_tuning}(x, ...)
}
\arguments{
  \item{x}{The result of \code{\link{rforest}}, \code{\link{rf_importance}}, \code{\link{rf_scaling}}
    or \code{\link{rf_tune_max_features}}.}
  \item{max_features}{The most features to show.}
  \item{y}{Classes, to mark the points by.}
  \item{...}{Graphical parameters, which replace the plot's own.}
}
\value{The data behind the plot, invisibly.}
\examples{
model <- rforest(Species ~ ., iris)
plot(model)
plot(rf_importance(model, "permutation", iris))
plot(rf_scaling(model, iris), iris$Species)
plot(rf_tune_max_features(mpg ~ ., mtcars))
}
