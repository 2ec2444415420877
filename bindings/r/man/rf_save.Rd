\name{rf_save}
\alias{rf_save}
\alias{rf_load}
\alias{rf_serialize}
\alias{rf_unserialize}
\title{Share a Model with Other Languages}
\description{
  Write and read the model file of the C, Go and Java interfaces. Within R, \code{saveRDS} also works,
  and keeps a little more: \code{n_jobs}, \code{verbose}, the left side of the formula, the names of
  the columns of weights and groups, and the class of a response that is a time.
}
\usage{
rf_save(model, path)

rf_load(path)

rf_serialize(model)

rf_unserialize(bytes)
}
\arguments{
  \item{model}{A model from \code{\link{rforest}}.}
  \item{path}{A file's name. A save replaces the file in one step.}
  \item{bytes}{A raw vector with the contents of a model file.}
}
\value{\code{rf_serialize} returns a raw vector, and the others the model.}
\examples{
path <- tempfile(fileext = ".rf")
rf_save(rforest(Species ~ ., iris), path)
rf_load(path)
unlink(path)
}
