\name{predict.rforest}
\alias{predict.rforest}
\alias{rf_predictor}
\title{Predict with a Forest}
\description{
  \code{predict} matches columns by name when both the model and \code{newdata} have names, and
  otherwise by position. It matches levels by label; one that training never saw is neutral, with a
  warning.

  \code{rf_predictor} makes a quicker function of one row of numbers, for simulation and
  optimisation loops. The model's features must all be plain numbers. A row with names is matched
  by them.
}
\usage{
\method{predict}{rforest}(object, newdata, type = "response", ...,
  probabilities = c(0.05, 0.5, 0.95), coverage = 0.9)

rf_predictor(model, columns = NULL, type = "response")
}
\arguments{
  \item{object, model}{A model from \code{\link{rforest}}.}
  \item{newdata}{A data frame, matrix or sparse matrix. Extra columns are ignored.}
  \item{type}{See Value. \code{rf_predictor} takes the first two.}
  \item{...}{\code{voting}, \code{cutoff}, \code{unseen_levels}, \code{n_jobs} or \code{verbose}, for
    this call alone.}
  \item{probabilities}{The quantiles wanted.}
  \item{coverage}{The share of new rows whose interval or set should hold the truth.}
  \item{columns}{The names of the numbers in a row; by default the model's features in its order.}
}
\value{
  By \code{type}, with a row for each row of \code{newdata}:
  \item{response}{A factor or numbers, or a data frame of them for several outputs.}
  \item{prob, log_prob}{A matrix with a column for each class.}
  \item{decision}{The same shape: each class's share less the best other share.}
  \item{quantiles}{For regression, a data frame with a column for each probability.}
  \item{interval}{For regression, a data frame of \code{lower} and \code{upper}, calibrated out of bag.}
  \item{set}{For classes, a logical matrix of those in each row's set, calibrated out of bag.}
  \item{trees}{A data frame of each tree's own prediction.}
  \item{leaves}{A matrix of the leaf reached in each tree, as a row of \code{\link{rf_tree_nodes}}.}
}
\examples{
model <- rforest(Species ~ ., iris)
predict(model, iris[c(1, 71, 150), ])
predict(model, iris[c(1, 71, 150), ], type = "prob")
predict(model, iris[71, ], cutoff = c(setosa = 0.45, versicolor = 0.45, virginica = 0.1))
predict(model, iris[c(1, 71), ], type = "set", coverage = 0.98)

cars <- rforest(mpg ~ ., mtcars[-(1:3), ], quantiles = TRUE)
predict(cars, mtcars[1:3, ], type = "quantiles", probabilities = c(0.25, 0.75))
predict(cars, mtcars[1:3, ], type = "interval", coverage = 0.8)

shares <- rf_predictor(model, names(iris)[1:4], type = "prob")
shares(c(5.9, 3.2, 4.8, 1.8))
}
