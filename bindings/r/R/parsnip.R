# The "rforest" engine of parsnip::rand_forest(), registered whichever package loads first.
.onLoad <- function(libname, pkgname) {
  setHook(packageEvent("parsnip", "onLoad"), function(...) register_engine())
  if (isNamespaceLoaded("parsnip")) register_engine()
}

register_engine <- function() {
  if ("rforest" %in% parsnip::get_from_env("rand_forest")$engine) {
    return(invisible())
  }
  register_mode("classification")
  register_prediction("classification", "class")
  register_prediction("classification", "prob", list(type = "prob"), function(shares, object) {
    as.data.frame(shares)
  })
  register_mode("regression")
  register_prediction("regression", "numeric")

  arguments <- c(mtry = "max_features", trees = "n_estimators", min_n = "min_samples_split")
  for (name in names(arguments)) {
    parsnip::set_model_arg("rand_forest", "rforest",
      parsnip = name, original = arguments[[name]], func = list(pkg = "dials", fun = name),
      has_submodel = FALSE
    )
  }
}

register_mode <- function(mode) {
  parsnip::set_model_engine("rand_forest", mode, "rforest")
  parsnip::set_dependency("rand_forest", "rforest", "rforest", mode)
  # To turn a formula into x and y, parsnip would drop every row with a gap.
  parsnip::set_fit("rand_forest", mode, "rforest", list(
    interface = "formula", protect = c("formula", "data", "weights"),
    func = c(pkg = "rforest", fun = "rforest"), defaults = list()
  ))
  parsnip::set_encoding("rand_forest", mode, "rforest", list(
    predictor_indicators = "none", compute_intercept = FALSE, remove_intercept = FALSE,
    allow_sparse_x = FALSE
  ))
  register_prediction(mode, "raw")
}

register_prediction <- function(mode, type, arguments = list(), post = NULL) {
  parsnip::set_pred("rand_forest", mode, "rforest", type, list(
    pre = NULL, post = post, func = c(fun = "predict"),
    args = c(list(object = quote(object$fit), newdata = quote(new_data)), arguments)
  ))
}
