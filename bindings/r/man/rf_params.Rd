\name{rf_params}
\alias{rf_params}
\alias{rf_set_params}
\alias{rf_list_params}
\title{Parameters}
\description{
  List the library's parameters, read a model's, or change those that need no new fit.
}
\usage{
rf_list_params()

rf_params(model)

rf_set_params(model, ...)
}
\arguments{
  \item{model}{A model from \code{\link{rforest}}.}
  \item{...}{Parameters whose scope is \code{"call"}. The out-of-bag figures stay those of the fit.}
}
\value{
  \code{rf_list_params}: a data frame of \code{name}, \code{values}, \code{default}, \code{scope} and
  \code{help}.

  \code{rf_params}: a named list, the seed included, that \code{rforest} accepts to repeat the fit.

  \code{rf_set_params}: a changed copy of the model.
}
\examples{
rf_list_params()[c("name", "default", "scope")]

model <- rforest(factor(am) ~ ., mtcars)
cautious <- rf_set_params(model, cutoff = c("0" = 0.2, "1" = 0.8))
rf_params(cautious)$cutoff
}
