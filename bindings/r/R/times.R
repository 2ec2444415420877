# Dates, times and durations, which the core takes as seconds.

seconds_per_day <- 86400

is_time <- function(values) {
  inherits(values, c("Date", "POSIXt", "difftime"))
}

# For each of some columns, "a date or time", "a duration" or NA. Empty if none is a time.
time_kinds <- function(columns) {
  kinds <- character()
  for (i in if (is.list(columns)) .Call(C_classed_columns, columns)) {
    values <- .subset2(columns, i)
    if (!is_time(values)) next
    kinds[i] <- if (inherits(values, "difftime")) "a duration" else "a date or time"
  }
  kinds
}

# R's own number for a date is in days and the core's in seconds, so the two must not be mixed.
# `fitted` is the time_kinds of the model's columns, which have `names`, or NULL if it is not known.
check_times <- function(x, names, fitted) {
  given <- if (!is.null(fitted)) time_kinds(x)
  if (length(given) + length(fitted) == 0) {
    return()
  }
  own_names <- if (is.list(x)) names(x) else colnames(x)
  positions <- positions_of(names, own_names, if (is.list(x)) length(x) else ncol(x))
  described <- function(kinds) replace(kinds, is.na(kinds), "not a time")
  given <- described(given[positions])
  fitted <- described(fitted[seq_along(positions)])
  for (i in which(given != fitted & !is.na(positions))) {
    if (all(is.na(column_of(x, positions[i])))) next
    label <- if (is.null(own_names)) positions[i] else quoted(own_names[positions[i]])
    raise("schema_mismatch",
          sprintf("column %s is %s here, but was %s in the fit", label, given[i], fitted[i]))
  }
}

# An empty vector of the same class if `values` are times, else NULL.
time_like <- function(values) {
  if (is_time(values)) values[0]
}

# Seconds in the class, time zone and units of `like`.
seconds_as_time <- function(seconds, like) {
  if (inherits(like, "Date")) {
    .Date(round(seconds / seconds_per_day))
  } else if (inherits(like, "POSIXt")) {
    .POSIXct(seconds, attr(like, "tzone")[1])
  } else {
    `units<-`(.difftime(seconds, "secs"), units(like))
  }
}
