\name{rf_impute}
\alias{rf_impute}
\alias{rf_impute.default}
\alias{rf_impute.formula}
\alias{rf_impute_from}
\title{Fill Missing Values}
\description{
  Fills gaps from forests grown on the data. \code{rf_impute_from} grows them on \code{reference}
  alone, so test rows leak into nothing. A forest itself needs no imputation.
}
\usage{
rf_impute(x, ...)

\method{rf_impute}{formula}(formula, data, ..., weights = NULL, groups = NULL)

\method{rf_impute}{default}(x, y = NULL, ..., rounds = FALSE, task = NULL, weights = NULL,
  groups = NULL)

rf_impute_from(x, reference, y = NULL, ..., task = NULL, weights = NULL,
  groups = NULL)
}
\arguments{
  \item{formula, data}{The columns on the formula's right are filled, and the others left alone.}
  \item{x}{A data frame or matrix with gaps.}
  \item{reference}{The rows to learn from, with only the columns to use.}
  \item{y, task, weights, groups}{As in \code{\link{rforest}}; in \code{rf_impute_from} they belong
    to \code{reference}.}
  \item{...}{Parameters as in \code{\link{rforest}}, notably \code{impute_method},
    \code{"proximity"} or \code{"predictive"}, and \code{impute_max_iter}.}
  \item{rounds}{Whether to attach, as the attribute \code{"rounds"}, the change in each round.}
}
\value{
  \code{x} or \code{data} with its gaps filled, and its classes, levels and observed cells as they
  were. Integers and dates get whole values.
}
\examples{
head(rf_impute(airquality))
head(rf_impute(Temp ~ ., airquality, impute_method = "predictive", n_estimators = 30))
rf_impute_from(airquality[5:6, ], reference = airquality[-(5:6), ])
}
