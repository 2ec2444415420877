\name{rf_proximity}
\alias{rf_proximity}
\alias{rf_oob_proximity}
\alias{rf_nearest}
\alias{rf_outliers}
\alias{rf_scaling}
\title{Proximity, Neighbours, Outliers and Scaling}
\description{
  The proximity of two rows is the share of trees in which they reach the same leaf. Only
  \code{rf_proximity} and \code{rf_oob_proximity} need memory for every pair of rows.
}
\usage{
rf_proximity(model, x, other = NULL, ...)

rf_oob_proximity(model, x, y = NULL, weights = NULL, groups = NULL, ...)

rf_nearest(model, x, reference = NULL, k = 5, weights = NULL, ...)

rf_outliers(model, x, y = NULL, weights = NULL, ...)

rf_scaling(model, x, n_dimensions = 2, weights = NULL, ...)
}
\arguments{
  \item{model}{A model from \code{\link{rforest}}.}
  \item{x}{A data frame or matrix; for \code{rf_oob_proximity}, the training rows.}
  \item{other, reference}{The rows to compare with; by default those of \code{x}.}
  \item{y}{For \code{rf_outliers}, classes: each row is compared with its own class, or without
    \code{y} with all rows. Otherwise as in \code{\link{rf_oob_predict}}.}
  \item{weights}{A number for each row of \code{reference} if there is one, or else of \code{x}, or
    the name of a column. A row of weight 0 is nobody's neighbour, and is not scored or scaled.}
  \item{groups, ...}{As in \code{\link{rf_oob_predict}}.}
  \item{k}{The number of neighbours.}
  \item{n_dimensions}{The number of coordinates.}
}
\value{
  \code{rf_proximity}: a matrix. \code{rf_oob_proximity} counts only trees that left both rows out.

  \code{rf_nearest}: a data frame of \code{row}, \code{neighbour} and \code{proximity}, nearest first.
  Where fewer than \code{k} rows share a leaf with a row, the remaining neighbours are \code{NA}.

  \code{rf_outliers}: Breiman's outlier score for each row.

  \code{rf_scaling}: a data frame, with a \code{\link[=plot.rforest]{plot}} method, of the classical
  scaling of the distances \code{sqrt(1 - proximity)}.
}
\examples{
model <- rforest(Species ~ ., iris)
rf_proximity(model, iris[c(1, 2, 51), ])
rf_nearest(model, iris[71, ], iris, k = 3)
iris[which.max(rf_outliers(model, iris, iris$Species)), ]
head(rf_scaling(model, iris))
}
