rforest <- function(x, ...) {
  UseMethod("rforest")
}

rforest.formula <- function(formula, data, ..., weights = NULL, groups = NULL) {
  rows <- formula_rows(formula, data, weights, groups)
  model <- rforest.default(rows$x, rows$y, ..., weights = rows$weights, groups = rows$groups)
  model$roles[names(rows$roles)] <- rows$roles
  model
}

rforest.default <- function(x, y = NULL, ..., task = NULL, weights = NULL, groups = NULL,
                            n_estimators = NULL, bootstrap = NULL, max_samples = NULL,
                            sampling = NULL, oob_score = NULL, criterion = NULL,
                            max_features = NULL, max_depth = NULL, max_leaf_nodes = NULL,
                            min_samples_split = NULL, min_samples_leaf = NULL,
                            min_weight_fraction_leaf = NULL, min_impurity_split = NULL,
                            min_impurity_decrease = NULL, split_search = NULL, class_weight = NULL,
                            impute_method = NULL, impute_max_iter = NULL, random_state = NULL,
                            voting = NULL, cutoff = NULL, unseen_levels = NULL, n_jobs = NULL,
                            verbose = NULL) {
  rows <- training_rows(x, y, task, weights, groups)
  # Whatever is in `...` goes along, and the core answers with the nearest name that it knows.
  params <- seeded_params(c(mget(param_arguments(), environment()), list(...)))
  handle <- new_forest(rows$task, params)
  with_call(function(call) .Call(C_fit, handle, rows$x, rows$y, call))
  count_core_memory(bytes_per_row_and_tree * nrow(x) * .Call(C_n_trees, handle))
  times <- lapply(rows$outputs, function(y) if (is_time(y)) y[0])
  new_model(handle, params, list(times = times))
}

param_arguments <- function() {
  setdiff(names(formals(rforest.default)), c("x", "y", "...", "task", "weights", "groups"))
}

rf_version <- function() {
  .Call(C_version)
}
