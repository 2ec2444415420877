# R's column classes as the core's numbers and levels, and back.

seconds_per_day <- 86400

# What the glue takes: a factor, or a vector of double, integer, logical or integer64.
as_column <- function(values, name) {
  if (is.object(values)) {
    as_classed_column(values, name)
  } else if (is.numeric(values) || is.logical(values)) {
    values
  } else if (is.character(values)) {
    text_as_factor(values)
  } else {
    refuse_column(name, typeof(values))
  }
}

as_classed_column <- function(values, name) {
  if (is.factor(values)) {
    if (anyNA(attr(values, "levels"))) factor(values, levels(values)) else values
  } else if (inherits(values, "Date")) {
    as.double(unclass(values)) * seconds_per_day
  } else if (inherits(values, "POSIXt")) {
    as.double(as.POSIXct(values))
  } else if (inherits(values, "difftime")) {
    as.double(values, units = "secs")
  } else if (inherits(values, "integer64")) {
    values
  } else if (inherits(values, "AsIs")) {
    as_column(`oldClass<-`(values, setdiff(oldClass(values), "AsIs")), name)
  } else {
    refuse_column(name, class(values)[1])
  }
}

# Levels go in code point order, so that the session's locale cannot change the model.
text_as_factor <- function(text) {
  levels <- unique.default(text[!is.na(text)])
  if (length(levels) > 1) levels <- levels[order(enc2utf8(levels), method = "radix")]
  `attributes<-`(match(text, levels), list(levels = levels, class = "factor"))
}

refuse_column <- function(name, class) {
  refuse("column %s is of class %s; convert it with as.numeric() or factor(), or leave it out",
         name, class)
}

is_time <- function(values) {
  inherits(values, c("Date", "POSIXt", "difftime"))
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
