# Parameters cross the C API as text. The core alone knows their ranges and defaults.

# What R's other forest packages call the same thing.
peer_names <- c(
  ntree = "n_estimators", num.trees = "n_estimators", mtry = "max_features",
  replace = "bootstrap", sampsize = "max_samples", sample.fraction = "max_samples",
  nodesize = "min_samples_split", min.node.size = "min_samples_split",
  maxnodes = "max_leaf_nodes", classwt = "class_weight", case.weights = "weights",
  seed = "random_state", num.threads = "n_jobs", n_trees = "n_estimators", trees = "n_estimators",
  level = "coverage"
)

# Their arguments that have no counterpart, and what to do instead.
peer_advice <- c(
  na.action = "features may have gaps, and no row is dropped",
  subset = "select the rows first",
  importance = "call rf_importance() on the model",
  proximity = "call rf_proximity() on the model",
  probability = 'predict with type = "prob"',
  interval = 'predict with type = "interval"'
)

# Elsewhere a name on a value, as on best["max_depth"], means nothing.
keyed_by <- c(
  class_weight = "class", cutoff = "class", max_samples = "class", monotonic_cst = "feature"
)

rf_list_params <- function() {
  take_text_frame(.Call(C_list_params))
}

rf_params <- function(model) {
  params_of(handle_of(model))
}

params_of <- function(handle) {
  params <- take_text_frame(.Call(C_describe, "get_params", handle))
  stats::setNames(lapply(params$value, from_param_text), params$name)
}

rf_set_params <- function(model, ...) {
  params <- as_param_texts(list(...))
  known <- rf_list_params()
  for (name in intersect(names(params), known$name[known$scope == "fit"])) {
    refuse("%s shapes the trees, so it cannot change on a fitted model; fit again", name)
  }
  changed_copy(model, function(handle) .Call(C_set_params, handle, params), params)
}

# The parameters that a model file leaves to its host.
host_params_among <- function(params) {
  params[names(params) %in% c("n_jobs", "verbose") & !duplicated(names(params), fromLast = TRUE)]
}

# A named character vector. NULL values are left out, and so keep their defaults.
as_param_texts <- function(params) {
  if (length(params) == 0) {
    return(character())
  }
  if (is.null(names(params)) || !all(nzchar(names(params)))) {
    refuse("an argument has no name; give parameters by name, as in n_estimators = 500")
  }
  refuse_peer_arguments(names(params))
  texts <- character()
  for (i in seq_along(params)) {
    if (is.null(params[[i]])) next
    texts <- c(texts, `names<-`(as_param_text(params[[i]], names(params)[i]), names(params)[i]))
  }
  texts
}

refuse_peer_arguments <- function(names) {
  for (name in names[names %in% names(peer_names)]) {
    refuse("%s is called %s here", name, peer_names[[name]])
  }
  for (name in names[names %in% names(peer_advice)]) {
    refuse("there is no argument %s; %s", name, peer_advice[[name]])
  }
}

as_param_text <- function(value, name) {
  if (!is.atomic(value) && !is.list(value)) refuse("%s cannot be a %s", name, class(value)[1])
  if (anyNA(value)) refuse("%s is NA; leave it out or give NULL for the default", name)
  key <- keyed_by[name]
  if (!is.na(key) && !is.null(names(value))) {
    return(as_json_object(value, name))
  }
  if (length(value) != 1 || !is.atomic(value)) {
    advice <- if (is.na(key)) "" else paste(", or values named by", key)
    refuse("%s must be one value%s", name, advice)
  }
  as_scalar_text(value)
}

as_scalar_text <- function(value) {
  if (is.logical(value)) {
    tolower(value)
  } else if (is.numeric(value) && !inherits(value, "integer64")) {
    if (value == Inf) "none" else as_number_text(value)
  } else {
    as.character(value)
  }
}

# Text that gives the same double back, and is short where the number is.
as_number_text <- function(number) {
  short <- sprintf("%.15g", number)
  whole <- number == trunc(number)
  exact <- if (whole) abs(number) < 1e15 else jsonlite::parse_json(short) == number
  if (exact) short else sprintf("%.17g", number)
}

# toJSON would replace an empty key, which is a label like any other, so keys are written singly.
as_json_object <- function(values, name) {
  members <- vapply(seq_along(values), function(i) {
    key <- jsonlite::toJSON(names(values)[i], auto_unbox = TRUE)
    if (isTRUE(values[[i]] %in% c(Inf, -Inf))) refuse("%s is infinite for %s", name, key)
    paste0(key, ":", as_param_text(values[[i]], name))
  }, "")
  paste0("{", paste(members, collapse = ","), "}")
}

# The R value that as_param_text turns into the same setting. A 64-bit seed stays text.
from_param_text <- function(text) {
  if (!jsonlite::validate(text) || grepl("^[0-9]+[.]0$|^[0-9]{16,}$", text)) {
    return(text)
  }
  value <- jsonlite::parse_json(text)
  if (is.list(value) && !any(vapply(value, is.list, NA))) unlist(value) else value
}
