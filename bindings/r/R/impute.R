rf_impute <- function(x, ...) {
  UseMethod("rf_impute", formula_or(x, ...))
}

rf_impute.formula <- function(formula, data, ..., weights = NULL, groups = NULL) {
  rows <- formula_rows(formula, data, weights, groups)
  filled <- rf_impute.default(rows$x, rows$y, ..., weights = rows$weights, groups = rows$groups)
  data <- fill_gaps(data, columns_of(filled), match(names(filled), colnames(data)), replace_cells)
  attr(data, "rounds") <- attr(filled, "rounds")
  data
}

rf_impute.default <- function(x, y = NULL, ..., rounds = FALSE, task = NULL, weights = NULL,
                              groups = NULL) {
  refuse_sparse(x, "would come back dense; convert it with as.matrix()")
  rows <- training_rows(x, y, task, weights, groups)
  forest <- new_forest(rows$task, seeded_params(list(...)))
  tables <- if (rounds) {
    with_call(function(call) .Call(C_impute_with_rounds, forest, rows$x, rows$y, call))
  } else {
    list(query_pair("impute", forest, rows$x, rows$y))
  }
  x <- fill_gaps(x, take_columns(tables[[1]]), seq_len(ncol(x)))
  if (rounds) attr(x, "rounds") <- take_frame(tables[[2]])
  x
}

rf_impute_from <- function(x, reference, y = NULL, ..., task = NULL, weights = NULL,
                           groups = NULL) {
  for (rows in list(x, reference)) refuse_sparse(rows, "must be converted with as.matrix() first")
  check_rows(reference, "reference")
  rows <- training_rows(reference, y, task, weights, groups)
  forest <- new_forest(rows$task, seeded_params(list(...)))
  table <- as_table(x, "x", colnames(reference))
  filled <- take_columns(with_call(function(call) {
    .Call(C_impute_from, forest, table, rows$x, rows$y, call)
  }))
  whole <- length(filled) == ncol(x)
  positions <- if (whole) seq_along(filled) else match(names(filled), colnames(x))
  fill_gaps(adopt_types(x, filled, positions, columns_of(reference)), filled, positions)
}

# A column of nothing but NA is logical, whatever it stands for. It takes the reference's type.
adopt_types <- function(x, filled, positions, reference) {
  is_blank <- function(values) is.logical(values) && all(is.na(values))
  if (is.matrix(x)) {
    return(if (is_blank(x)) x + NA_real_ else x)
  }
  blank <- which(vapply(unclass(x)[positions], is_blank, NA))
  gaps <- rep(NA_integer_, nrow(x))
  adopt <- function(like, result) unname((like %||% result)[gaps])
  likes <- reference[match(names(filled)[blank], names(reference))]
  replace_columns(x, positions[blank], Map(adopt, likes, filled[blank]))
}

# Writes only the gaps of x, so that observed cells, classes and attributes stay as they were.
fill_gaps <- function(x, filled, positions, write = replace_converted) {
  if (is.matrix(x)) {
    for (i in seq_along(filled)) x[, positions[i]] <- write(x[, positions[i]], filled[[i]])
    return(x)
  }
  replace_columns(x, positions, Map(write, unclass(x)[positions], filled))
}

# A plain data frame's own `[<-` takes time that grows with the square of its width.
replace_columns <- function(x, positions, columns) {
  if (identical(class(x), "data.frame")) {
    `class<-`(replace(unclass(x), positions, columns), "data.frame")
  } else {
    replace(x, positions, columns)
  }
}

replace_cells <- function(column, values) {
  values
}

# `values` are the core's numbers or levels.
replace_converted <- function(column, values) {
  gaps <- which(is.na(if (is.factor(column)) as.character(column) else column))
  values <- values[gaps]
  if (length(gaps) == 0) {
    return(column)
  }
  if (is.factor(column)) {
    attr(column, "levels") <- union(levels(column), as.character(values))
  }
  column[gaps] <- if (is.factor(values)) {
    as.character(values)
  } else if (is_time(column)) {
    times <- seconds_as_time(values, column)
    if (is.integer(column)) `storage.mode<-`(round(times), "integer") else times
  } else if (inherits(column, "integer64")) {
    bit64::as.integer64(values)
  } else {
    as.vector(values, typeof(column))
  }
  column
}
