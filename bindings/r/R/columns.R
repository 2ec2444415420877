# R's column classes as the core's numbers and levels.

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
  condensed <- .Call(C_condense_text, text)
  levels <- unique.default(condensed$strings[!is.na(condensed$strings)])
  if (length(levels) > 1) levels <- levels[order(enc2utf8(levels), method = "radix")]
  codes <- match(condensed$strings, levels)[condensed$positions]
  `attributes<-`(codes, list(levels = levels, class = "factor"))
}

refuse_column <- function(name, class) {
  refuse("column %s is of class %s; convert it with as.numeric() or factor(), or leave it out",
         name, class)
}

# Where each of a model's columns is among others: by name if both have names, else by position.
positions_of <- function(names, other_names, n_others) {
  by_name <- length(names) > 0 && all(nzchar(names)) && any(nzchar(other_names))
  if (by_name) match_names(names, other_names) else seq_len(n_others)
}

# The position of each name among `known`, found as the core finds it.
match_names <- function(names, known) {
  positions <- match(names, known)
  absent <- is.na(positions)
  if (any(absent)) {
    valid <- function(text) iconv(enc2utf8(as.character(text)), "UTF-8", "UTF-8", sub = "byte")
    folded <- function(text) chartr("A-Z", "a-z", trimws(valid(text)))
    positions[absent] <- match(folded(names[absent]), folded(known))
  }
  positions
}
