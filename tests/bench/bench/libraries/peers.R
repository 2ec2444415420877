# For each package, a function from a job to the operations that the package offers.

or_else <- function(value, default) if (is.null(value)) default else value

# The draws, in all or from each class, as fractions of all rows.
sample_fractions <- function(settings, y) {
  if (is.list(settings$max_samples)) {
    return(unlist(settings$max_samples) / length(y))
  }
  shares <- function() as.vector(table(y)) / length(y)
  switch(or_else(settings$sampling, "uniform"),
    uniform = or_else(settings$max_samples, 1),
    stratified = shares(),
    balanced = rep(min(shares()), nlevels(y))
  )
}

# The imputers get categorical columns as factors, and answer in codes again.
as_frame <- function(rows) {
  frame <- as.data.frame(rows$x)
  categorical <- seq_along(frame) > rows$n_numeric
  frame[categorical] <- lapply(frame[categorical], factor, exclude = -1)
  frame
}

as_codes <- function(frame) {
  sapply(frame, function(x) if (is.factor(x)) as.numeric(levels(x))[x] else x)
}

ranger_operations <- function(job) {
  settings <- job$settings
  train <- job$train
  forest <- NULL
  saved <- NULL
  grow <- function(...) {
    ranger::ranger(
      x = train$x, y = train$y, case.weights = train$weights,
      num.trees = settings$n_estimators, mtry = settings$max_features, min.node.size = 1,
      min.bucket = settings$min_samples_leaf, max.depth = settings$max_depth,
      replace = or_else(settings$bootstrap, TRUE),
      sample.fraction = sample_fractions(settings, train$y),
      class.weights = if (!is.null(settings$class_weight)) as.vector(1 / table(train$y)),
      quantreg = isTRUE(settings$quantiles),
      oob.error = settings$oob_score, seed = settings$random_state + 1,
      num.threads = job$threads, verbose = FALSE, ...
    )
  }
  fit <- function() forest <<- grow()
  predictions <- function(x = job$test$x, ...) {
    predict(forest, x, num.threads = job$threads, verbose = FALSE, ...)$predictions
  }
  list(
    warm_up = function() list(fit(), predictions()),
    fit = fit,
    predict = predictions,
    predict_batches = function(size) {
      for (batch in seq_len(job$n_batches[[as.character(size)]])) {
        predictions(job$test$x[(batch - 1) * size + seq_len(size), , drop = FALSE])
      }
    },
    predict_trees = function() predictions(predict.all = TRUE),
    predict_quantiles = function() predictions(type = "quantiles", quantiles = job$quantiles),
    apply = function() predictions(type = "terminalNodes"),
    tree_nodes = function() ranger::treeInfo(forest),
    fit_oob_predict = function() grow(probability = TRUE)$predictions,
    fit_oob_confusion = function() grow()$confusion.matrix,
    permutation_importance = function() grow(importance = "permutation"),
    corrected_importance = function() grow(importance = "impurity_corrected"),
    save = function() saved <<- serialize(forest, NULL, xdr = FALSE),
    load = function() unserialize(saved),
    added_to_fit = "permutation_importance"
  )
}

random_forest_operations <- function(job) {
  settings <- job$settings
  train <- job$train
  forest <- NULL
  grow <- function(x = train$x, proximity = FALSE, n_trees = settings$n_estimators, ...) {
    randomForest::randomForest(
      x, train$y,
      ntree = n_trees, mtry = settings$max_features, nodesize = 1,
      proximity = proximity, ...
    )
  }
  cutoff <- function() or_else(unlist(settings$cutoff), forest$forest$cutoff)
  proximity <- function() predict(forest, train$x, proximity = TRUE)$proximity
  list(
    warm_up = function() grow(randomForest::na.roughfix(train$x)),
    fit = function() forest <<- grow(),
    predict = function() predict(forest, job$test$x, cutoff = cutoff()),
    fit_and_merge = function() {
      half <- settings$n_estimators / 2
      randomForest::combine(grow(n_trees = half), grow(n_trees = half))
    },
    fit_oob_curve = function() grow()$err.rate,
    fit_oob_proximity = function() grow(proximity = TRUE, oob.prox = TRUE)$proximity,
    # No step can improve this much, so it tries the start, half of it and twice it.
    tune = function() {
      randomForest::tuneRF(
        train$x, train$y,
        mtryStart = settings$max_features, ntreeTry = settings$n_estimators,
        stepFactor = 2, improve = Inf, trace = FALSE, plot = FALSE
      )
    },
    proximity = proximity,
    outliers = function() {
      randomForest::outlier(`dimnames<-`(proximity(), NULL), cls = train$y)
    },
    scaling = function() stats::cmdscale(sqrt(1 - proximity()), k = 2),
    impute = function() {
      as_codes(randomForest::rfImpute(as_frame(train), train$y, ntree = settings$n_estimators)[-1])
    }
  )
}

miss_forest_operations <- function(job) {
  list(
    warm_up = function() lapply(c("missForest", "ranger"), loadNamespace),
    impute = function() {
      imputed <- missForest::missForest(
        as_frame(job$train),
        ntree = job$settings$n_estimators, num.threads = job$threads
      )
      as_codes(imputed$ximp)
    }
  )
}

list(
  ranger = ranger_operations,
  randomForest = random_forest_operations,
  missForest = miss_forest_operations
)
