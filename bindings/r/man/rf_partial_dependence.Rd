\name{rf_partial_dependence}
\alias{rf_partial_dependence}
\alias{plot.rforest_dependence}
\title{Partial Dependence}
\description{
  The mean prediction over the rows of \code{x} as one or two features move over a grid.
}
\usage{
rf_partial_dependence(model, x, features, n_points = 20, weights = NULL, ...)

\method{plot}{rforest_dependence}(x, output = NULL, ...)
}
\arguments{
  \item{model}{A model from \code{\link{rforest}}.}
  \item{x}{The rows to average over; for \code{plot}, the result of \code{rf_partial_dependence}.}
  \item{features}{One or two names, or positions among the model's features.}
  \item{n_points}{The most values of a numeric feature. A factor takes every level.}
  \item{weights}{How much each row counts in the mean, or the name of a column that says so.}
  \item{...}{As in \code{\link{predict.rforest}}; for \code{plot}, graphical parameters.}
  \item{output}{The name or position of a class or output. By default all are drawn, but only the
    last where there are two features or two classes.}
}
\value{
  A data frame with a row for each point: the features, then \code{value:name} for each class or
  output.
}
\examples{
model <- rforest(Species ~ ., iris)
plot(rf_partial_dependence(model, iris, "Petal.Width"))
plot(rf_partial_dependence(model, iris, c("Petal.Length", "Petal.Width")), "versicolor")
}
