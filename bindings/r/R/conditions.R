# Errors have the classes "rforest_<kind>" and "rforest_error". The glue calls both raisers.
raise <- function(kind, message) {
  stop(errorCondition(message, class = c(paste0("rforest_", kind), "rforest_error")))
}

raise_from_core <- function(kind, message) {
  raise(kind, count_from_one(message))
}

refuse <- function(format, ...) {
  raise("invalid_argument", sprintf(format, ...))
}

# The core's messages count positions from 0. Text in quotes is the user's own.
count_from_one <- function(message) {
  pattern <- '"(?:[^"\\\\]|\\\\.)*"(*SKIP)(*FAIL)|\\b(?:row|column|tree|output) \\K[0-9]+'
  positions <- gregexpr(pattern, message, perl = TRUE)
  numbers <- as.numeric(regmatches(message, positions)[[1]])
  regmatches(message, positions) <- list(sprintf("%.0f", numbers + 1))
  message
}

check_string <- function(value, name) {
  if (!is_string(value)) refuse("%s must be one string", name)
  value
}

check_count <- function(value, name, most = .Machine$integer.max) {
  whole <- is.numeric(value) && length(value) == 1 && isTRUE(value == round(value))
  if (!whole || value < 1 || value > most) {
    refuse("%s must be a whole number from 1 to %d", name, most)
  }
  as.double(value)
}

check_numbers <- function(value, name) {
  if (!is.numeric(value)) refuse("%s must be numbers", name)
  as.double(value)
}

check_number <- function(value, name) {
  if (!is.numeric(value) || length(value) != 1) refuse("%s must be one number", name)
  as.double(value)
}

# `choice` is one of `names`, or a position among them.
position_among <- function(choice, names, argument) {
  if (!is.character(choice)) {
    return(check_count(choice, argument, length(names)))
  }
  if (!check_string(choice, argument) %in% names) {
    refuse('%s is "%s", but the model has %s', argument, choice, toString(quoted(names), 200))
  }
  as.double(match(choice, names))
}

# The element of `choices` that `name` names. Faster than match.arg, and says which argument.
choose_from <- function(choices, name, argument) {
  if (!is_string(name) || is.na(choices[name])) {
    refuse("%s must be one of %s", argument, quoted(names(choices)))
  }
  choices[[name]]
}

is_string <- function(value) {
  is.character(value) && length(value) == 1 && !is.na(value)
}

quoted <- function(text) {
  paste0('"', text, '"', collapse = ", ")
}

`%||%` <- function(value, fallback) {
  if (is.null(value)) fallback else value
}
