\name{rf_oob}
\alias{rf_oob}
\alias{rf_oob_confusion}
\alias{rf_oob_curve}
\alias{rf_oob_predict}
\alias{rf_score}
\title{Out-of-Bag and Test Figures}
\description{
  Out of bag, each training row is predicted by the trees that left it out. The model keeps the
  summaries, but \code{rf_oob_predict} needs the training rows again. \code{rf_score} gives the same
  figures for other rows.
}
\usage{
rf_oob(model)

rf_oob_confusion(model, output = 1)

rf_oob_curve(model)

rf_oob_predict(model, x, y = NULL, type = "response", weights = NULL,
  groups = NULL, ...)

rf_score(model, x, y = NULL, weights = NULL, ...)
}
\arguments{
  \item{model}{A model from \code{\link{rforest}}.}
  \item{output}{An output's name or position.}
  \item{x, y}{The rows. If the model was fitted with a formula, \code{x} can be the whole data frame
    and \code{y} left out, though for \code{rf_score} only if the response is plain
    arithmetic, comparison, \code{log} and the like.}
  \item{type}{\code{"response"} or \code{"prob"}.}
  \item{weights, groups}{Vectors, or names of columns of \code{x}. \code{rf_oob_predict} needs those
    of the fit, and finds by itself those that were given in terms of columns.}
  \item{...}{As in \code{\link{predict.rforest}}.}
}
\value{
  \code{rf_oob}, \code{rf_score}: a data frame with a row for each output: \code{error} (error rate or
  MSE), \code{score} (accuracy or R squared) and \code{n_rows}; for classes also
  \code{balanced_error}, \code{brier}, and for two classes \code{auc} and \code{average_precision}.

  \code{rf_oob_confusion}: a matrix of true by predicted classes, then \code{class_error}.

  \code{rf_oob_curve}: a data frame of the error by \code{n_trees}.

  \code{rf_oob_predict}: as \code{predict}, with \code{NA} for a row that no tree left out.
}
\examples{
odd <- iris[c(TRUE, FALSE), ]
model <- rforest(Species ~ ., odd)
rf_oob(model)
rf_oob_confusion(model)
head(rf_oob_predict(model, odd, type = "prob"))
rf_score(model, iris[c(FALSE, TRUE), ])
}
