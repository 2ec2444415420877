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
  check_rows(x, "x")
  positions <- positions_of(colnames(reference), colnames(x), ncol(x))
  x <- adopt_types(x, positions, reference)
  check_times(x, colnames(reference), time_kinds(reference))
  # Only the reference's columns go in, unless the core must say that one is absent or repeated.
  repeats <- sum(colnames(x) %in% colnames(x)[positions]) > length(positions)
  known <- if (anyNA(positions) || repeats) x else columns_at(x, positions)
  table <- as_table(known, "x", colnames(reference))
  filled <- take_columns(with_call(function(call) {
    .Call(C_impute_from, forest, table, rows$x, rows$y, call)
  }))
  fill_gaps(x, filled, positions)
}

# A column of nothing but NA may be of any class, and takes the one that it has in the reference.
adopt_types <- function(x, positions, reference) {
  if (is.matrix(x)) {
    return(if (is.logical(x) && all(is.na(x))) x + NA_real_ else x)
  }
  is_blank <- function(i) {
    own <- x[[positions[i]]]
    all(is.na(own)) && nlevels(own) == 0 && !is_time(own) &&
      (!is.numeric(own) || is_time(column_of(reference, i)))
  }
  blank <- Filter(is_blank, intersect(which(!is.na(positions)), seq_len(ncol(reference))))
  gaps_like <- function(i) unname(column_of(reference, i)[rep(NA_integer_, nrow(x))])
  replace_columns(x, positions[blank], lapply(blank, gaps_like))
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
  if (is.factor(column) && !all(levels(values) %in% levels(column))) {
    # The core has put the levels that the fills need in their places.
    codes <- match(as.character(column), levels(values))
    column <- `attributes<-`(codes, replace(attributes(column), "levels", list(levels(values))))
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
