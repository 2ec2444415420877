rforest <- function(x, ...) {
  UseMethod("rforest", formula_or(x, ...))
}

rforest.formula <- function(formula, data, ..., weights = NULL, groups = NULL) {
  rows <- formula_rows(formula, data, weights, groups)
  model <- rforest.default(rows$x, rows$y, ..., weights = rows$weights, groups = rows$groups)
  model$roles[names(rows$roles)] <- rows$roles
  model
}

rforest.default <- function(x, y = NULL, ..., task = NULL, weights = NULL, groups = NULL,
                            first_tree = 1, n_estimators = NULL, bootstrap = NULL,
                            max_samples = NULL, sampling = NULL, oob_score = NULL, criterion = NULL,
                            max_features = NULL, max_depth = NULL, max_leaf_nodes = NULL,
                            min_samples_split = NULL, min_samples_leaf = NULL,
                            min_weight_fraction_leaf = NULL, min_impurity_split = NULL,
                            min_impurity_decrease = NULL, split_search = NULL, class_weight = NULL,
                            monotonic_cst = NULL, quantiles = NULL, impute_method = NULL,
                            impute_max_iter = NULL, random_state = NULL, voting = NULL,
                            cutoff = NULL, unseen_levels = NULL, n_jobs = NULL, verbose = NULL) {
  refuse_peer_arguments(...names())
  rows <- training_rows(x, y, task, weights, groups)
  # Whatever is in `...` goes along, and the core answers with the nearest name that it knows.
  params <- seeded_params(c(mget(param_arguments, environment()), list(...)), x)
  handle <- new_forest(rows$task, params)
  first <- check_count(first_tree, "first_tree") - 1
  with_call(function(call) {
    if (first == 0) {
      .Call(C_fit, handle, rows$x, rows$y, call)
    } else {
      .Call(C_fit_range, handle, rows$x, rows$y, first, params_of(handle)$n_estimators, call)
    }
  })
  count_core_memory(bytes_per_row_and_tree * nrow(x) * .Call(C_n_trees, handle))
  roles <- list(times = lapply(rows$outputs, time_like), feature_times = time_kinds(x))
  new_model(handle, params, roles)
}

param_arguments <- setdiff(
  names(formals(rforest.default)), c("x", "y", "...", "task", "weights", "groups", "first_tree")
)

rf_version <- function() {
  .Call(C_version)
}
