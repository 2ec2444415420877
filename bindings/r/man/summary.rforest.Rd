\name{summary.rforest}
\alias{summary.rforest}
\alias{print.summary.rforest}
\alias{print.rforest}
\title{Print and Summarise a Forest}
\description{
  \code{print} gives the forest's size and out-of-bag error. \code{summary} adds its parameters,
  confusion matrix and most important features.
}
\usage{
\method{print}{rforest}(x, digits = 4, ...)

\method{summary}{rforest}(object, ...)

\method{print}{summary.rforest}(x, digits = 4, max_features = 10, ...)
}
\arguments{
  \item{x, object}{A model, or its summary.}
  \item{digits}{The significant digits to print.}
  \item{max_features}{The most features to list.}
  \item{...}{Ignored.}
}
\value{
  \code{summary} returns a list of \code{headline}, \code{params}, \code{oob}, \code{confusion} (a
  matrix for each output) and \code{importance}.
}
\examples{
summary(rforest(Species ~ ., iris))
}
