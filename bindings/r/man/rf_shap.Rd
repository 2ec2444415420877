\name{rf_shap}
\alias{rf_shap}
\alias{print.rforest_shap}
\alias{plot.rforest_shap}
\title{SHAP Values}
\description{
  Splits each row's prediction exactly among the features, by path-dependent SHAP. The plot has a
  point for each row and feature, coloured by the rank of the feature's value.
}
\usage{
rf_shap(model, x, ...)

\method{print}{rforest_shap}(x, digits = 4, max_features = 10, ...)

\method{plot}{rforest_shap}(x, output = length(x$values), max_features = 15, ...)
}
\arguments{
  \item{model}{A model from \code{\link{rforest}}.}
  \item{x}{The rows to explain; for the methods, the result of \code{rf_shap}.}
  \item{...}{As in \code{\link{predict.rforest}}; for \code{plot}, graphical parameters.}
  \item{digits}{The significant digits to print.}
  \item{max_features}{The most features to show.}
  \item{output}{The name or position of a class or output; by default the last.}
}
\value{
  A list of
  \item{values}{For each class or output, a matrix of rows by features.}
  \item{base}{For each class or output, what a row's values are added to, to give its prediction.}
  \item{x}{The rows.}
}
\examples{
model <- rforest(mpg ~ ., mtcars)
shap <- rf_shap(model, mtcars)
shap
all.equal(shap$base[["mpg"]] + rowSums(shap$values$mpg), predict(model, mtcars))
plot(shap)
}
