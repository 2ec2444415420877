# Data frames and matrices as the core's tables, and back.

# With `features`, other columns are left alone, whatever their class.
as_table <- function(x, argument = "x", features = NULL) {
  if (is.data.frame(x)) {
    return(columns_as_table(unclass(x), .row_names_info(x, 2L), features))
  }
  check_rows(x, argument)
  if (is_sparse(x)) {
    sparse_as_table(x)
  } else if (is.numeric(x) || is.logical(x)) {
    .Call(C_table_from_matrix, x, colnames(x))
  } else {
    columns_as_table(columns_of(x), nrow(x), features)
  }
}

check_rows <- function(x, argument) {
  if (!is.data.frame(x) && !is.matrix(x) && !is_sparse(x)) {
    refuse(
      "%s must be a data frame or a matrix, not %s; convert it with data.frame() or as.matrix()",
      argument, class(x)[1]
    )
  }
}

columns_as_table <- function(columns, n_rows, features = NULL) {
  if (length(features) > 0 && !identical(names(columns), features)) {
    columns <- without_extras(columns, features)
  }
  names <- names(columns)
  for (i in .Call(C_classed_columns, columns)) {
    columns[[i]] <- as_column(columns[[i]], if (is.null(names)) i else quoted(names[i]))
  }
  .Call(C_table_from_columns, columns, n_rows)
}

without_extras <- function(columns, features) {
  found <- match(names(columns), features)
  if (all(tabulate(found, length(features)) > 0)) {
    return(columns[!is.na(found)])
  }
  # The core needs every name, to find one in another case or to report it absent.
  extra <- nzchar(names(columns)) & is.na(match_names(names(columns), features))
  columns[extra] <- lapply(columns[extra], function(column) logical(NROW(column)))
  columns
}

column_of <- function(x, which) {
  if (is.list(x)) x[[which]] else x[, which]
}

columns_at <- function(x, positions) {
  if (is.list(x)) list2DF(.subset(x, positions), nrow(x)) else x[, positions, drop = FALSE]
}

columns_of <- function(x) {
  if (!is.matrix(x)) {
    return(as.list(x))
  }
  stats::setNames(lapply(seq_len(ncol(x)), function(i) x[, i]), colnames(x))
}

take_columns <- function(table) {
  .Call(C_take_columns, table)
}

take_frame <- function(table) {
  list2DF(take_columns(table))
}

take_text_frame <- function(table) {
  list2DF(lapply(take_columns(table), as.character))
}

take_matrix <- function(table) {
  .Call(C_take_matrix, table)
}

# Positions that the core counts from 0, as R counts them.
from_one <- function(positions) {
  as.integer(positions) + 1L
}
