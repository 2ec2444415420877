\name{rforest}
\alias{rforest}
\alias{rforest.default}
\alias{rforest.formula}
\alias{rforest-package}
\title{Fit a Random Forest}
\description{
  Fits a forest for classification, regression or, without a response, unsupervised learning.
  Missing values and factors with any number of levels need no preparation, and no row is dropped.
}
\usage{
rforest(x, ...)

\method{rforest}{formula}(formula, data, ..., weights = NULL, groups = NULL)

\method{rforest}{default}(x, y = NULL, ..., task = NULL, weights = NULL, groups = NULL,
  first_tree = 1, n_estimators = NULL, bootstrap = NULL, max_samples = NULL,
  sampling = NULL, oob_score = NULL, criterion = NULL, max_features = NULL, max_depth = NULL,
  max_leaf_nodes = NULL, min_samples_split = NULL, min_samples_leaf = NULL,
  min_weight_fraction_leaf = NULL, min_impurity_split = NULL,
  min_impurity_decrease = NULL, split_search = NULL, class_weight = NULL,
  monotonic_cst = NULL, quantiles = NULL,
  impute_method = NULL, impute_max_iter = NULL, random_state = NULL,
  voting = NULL, cutoff = NULL, unseen_levels = NULL, n_jobs = NULL,
  verbose = NULL)
}
\arguments{
  \item{formula}{Columns of \code{data} joined by \code{+} and \code{-}, with \code{.} for all
    others. The left side may be an expression, such as \code{factor(y)}, or \code{cbind(a, b)} for
    several outputs, or empty.}
  \item{data, x}{A data frame or matrix. \code{x} may also be a sparse matrix of the Matrix
    package, which is never made dense.}
  \item{y}{A vector, or a data frame or matrix with a column for each output.}
  \item{...}{The formula method passes these to the default method.}
  \item{task}{\code{"classification"}, \code{"regression"} or \code{"unsupervised"}. By default a
    factor, character or logical \code{y} is classified, and numbers and times are regressed.}
  \item{weights}{A number for each row; 0 leaves the row out. With a formula it may be written in
    terms of the columns, or be a column or its name, which \code{.} then skips.}
  \item{groups}{A label for each row, or a column as for \code{weights}. The rows of a group,
    such as one patient's visits, are drawn and left out together.}
  \item{first_tree}{The number of the first tree to grow; see \code{\link{rf_merge}}.}
  \item{n_estimators}{The number of trees. For this and all that follow, \code{NULL} means the
    default; \code{\link{rf_list_params}()} gives each one's values, default and meaning.}
  \item{bootstrap, max_samples, sampling}{How each tree's rows are drawn. \code{max_samples} is a
    count, a fraction, or either named by class; 1 means every row.}
  \item{oob_score}{Whether to compute the out-of-bag figures.}
  \item{criterion, split_search}{How a node's split is chosen.}
  \item{max_features}{The features tried at each node: a count, a fraction, or a rule such as
    \code{"sqrt"} or \code{"all"}. 1 means one feature.}
  \item{max_depth, max_leaf_nodes, min_samples_split, min_samples_leaf, min_weight_fraction_leaf,
    min_impurity_split, min_impurity_decrease}{When a tree stops growing.}
  \item{class_weight}{\code{"balanced"}, or weights named by class. With several outputs, values by
    class go in a list named by output.}
  \item{monotonic_cst}{1 or -1, named by column: the prediction, or the share of the later of two
    classes, never falls or never rises as that column grows.}
  \item{quantiles}{Whether leaves keep their values of \code{y}, which quantiles need where a leaf
    holds more than one.}
  \item{impute_method, impute_max_iter}{Used by \code{\link{rf_impute}}.}
  \item{random_state}{The seed. By default it is drawn from R's generator, so \code{set.seed} works.}
  \item{voting, cutoff, unseen_levels}{How the model predicts. \code{cutoff} is named by class.}
  \item{n_jobs}{The most threads to use. Results do not depend on it.}
  \item{verbose}{Whether to print each stage and its time.}
}
\value{
  A model of class \code{"rforest"}. It holds no training rows and no environment, and works after
  \code{saveRDS} and in forked or remote workers.
}
\section{Columns}{
  \tabular{ll}{
    double, integer, \code{integer64} \tab numbers\cr
    logical \tab 0 and 1\cr
    \code{Date}, \code{POSIXct}, \code{POSIXlt} \tab seconds since 1970 UTC; a date is its midnight in UTC\cr
    \code{difftime} \tab seconds\cr
    factor, character \tab levels, matched by label\cr
    ordered \tab levels whose order matters
  }
  Any other class is an error that names the column. A feature that is a time in the fit must be one
  in new data, and the other way round.
}
\section{Conditions}{
  Errors have the class \code{rforest_error} and one of \code{rforest_invalid_argument},
  \code{rforest_schema_mismatch}, \code{rforest_not_fitted}, \code{rforest_limit_exceeded},
  \code{rforest_io_failed}, \code{rforest_corrupt_model}, \code{rforest_newer_format},
  \code{rforest_out_of_memory} and \code{rforest_internal}. Warnings have the class
  \code{rforest_warning}. An interrupt stops any long call.
}
\section{Options}{
  \describe{
    \item{\code{rforest.progress}}{\code{TRUE} for a progress bar, the default in interactive
      sessions; \code{FALSE}; or a \code{function(stage, done)} to call instead.}
    \item{\code{rforest.progress_delay}}{The seconds before the bar appears, by default 2.}
  }
}
\section{parsnip}{
  Loading the package adds the engine \code{"rforest"} to \code{parsnip::rand_forest()}, with
  \code{mtry}, \code{trees} and \code{min_n} as \code{max_features}, \code{n_estimators} and
  \code{min_samples_split}.
}
\seealso{\code{\link{predict.rforest}}, \code{\link{rf_oob}}, \code{\link{rf_importance}},
  \code{\link{rf_proximity}}, \code{\link{rf_impute}}, \code{\link{rf_save}}}
\examples{
set.seed(1)
rforest(Species ~ ., iris)
rforest(cbind(mpg, qsec) ~ . - carb, mtcars, n_estimators = 200)
rforest(airquality[1:3], airquality$Temp, min_samples_leaf = 5)
}
