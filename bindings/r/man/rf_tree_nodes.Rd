\name{rf_tree_nodes}
\alias{rf_tree_nodes}
\alias{rf_tree_graphviz}
\alias{rf_task}
\alias{rf_n_trees}
\alias{rf_features}
\alias{rf_outputs}
\alias{rf_classes}
\alias{rf_version}
\title{Look Inside a Forest}
\description{A model's trees, columns and classes, and the library's version.}
\usage{
rf_tree_nodes(model, tree = 1)

rf_tree_graphviz(model, tree = 1, max_depth = NULL)

rf_task(model)

rf_n_trees(model)

rf_features(model)

rf_outputs(model)

rf_classes(model, output = 1)

rf_version()
}
\arguments{
  \item{model}{A model from \code{\link{rforest}}.}
  \item{tree}{A tree's position.}
  \item{max_depth}{The depth to draw to; by default the whole tree.}
  \item{output}{An output's name or position.}
}
\value{
  \code{rf_tree_nodes}: a data frame with a row for each node, the root first. \code{left} and
  \code{right} are row numbers. A row of data goes left when its value is at most \code{threshold}, or
  its level is among \code{left_levels}, or it is missing and \code{missing_left} is true.

  \code{rf_tree_graphviz}: the tree in the Graphviz language. Features without names, which
  are \code{V1}, \code{V2}, \dots in the tables, are \code{x0}, \code{x1}, \dots here.

  \code{rf_features}, \code{rf_outputs}: data frames of no rows, with the names and levels of the
  model's \code{x} and \code{y}.

  \code{rf_classes}: the classes, in the order of the probability columns.
}
\examples{
model <- rforest(Species ~ ., iris, max_depth = 2)
rf_tree_nodes(model)
cat(rf_tree_graphviz(model))
rf_classes(model)
}
