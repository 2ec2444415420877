# Dates, times and durations, which the core takes as seconds.

seconds_per_day <- 86400

is_time <- function(values) {
  inherits(values, c("Date", "POSIXt", "difftime"))
}

time_columns <- function(x) {
  if (!is.data.frame(x)) {
    return(character())
  }
  classed <- .subset(x, .Call(C_classed_columns, x))
  as.character(names(classed)[vapply(classed, is_time, NA)])
}

# R's own number for a date is in days and the core's in seconds, so the two must not be mixed.
# `fitted` names the features that were times, or is NULL if that is not known.
check_times <- function(x, features, fitted) {
  given <- if (!is.null(fitted)) time_columns(x)
  if (identical(given, fitted)) {
    return()
  }
  for (name in given[is.na(match_names(given, fitted))]) {
    if (is.na(match_names(name, features))) next
    raise("schema_mismatch", sprintf('column "%s" is a time here, but was not in the fit', name))
  }
  names <- colnames(x) %||% utils::head(features, ncol(x))
  for (position in stats::na.omit(match_names(fitted, names))) {
    values <- column_of(x, position)
    if (is_time(values) || all(is.na(values))) next
    raise("schema_mismatch", sprintf(
      'column "%s" was a time in the fit, but is %s here; give it as a Date, POSIXct or difftime',
      names[position], class(values)[1]
    ))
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
