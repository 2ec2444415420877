test_that("set.seed decides the model, and a given seed leaves R's alone", {
  seeded <- function(seed) withr::with_seed(seed, rforest(Species ~ ., iris)$bytes)
  expect_identical(seeded(1), seeded(1))
  expect_false(identical(seeded(1), seeded(2)))
  withr::local_seed(1)
  before <- .Random.seed
  fit(Species ~ ., iris)
  expect_identical(.Random.seed, before)
})

test_that("a model read in a fresh process predicts the same", {
  skip_if_not_installed("callr")
  model <- fit(Species ~ ., iris, n_jobs = 1)
  path <- withr::local_tempfile()
  saveRDS(model, path)
  restored <- callr::r(args = list(path), function(path) {
    library(rforest)
    model <- readRDS(path)
    list(predict(model, iris, "prob"), rf_params(model))
  })
  expect_identical(restored, list(predict(model, iris, "prob"), rf_params(model)))
})

test_that("model files hold the model's bytes, and damage is reported", {
  model <- fit(Species ~ ., iris)
  path <- withr::local_tempfile()
  rf_save(model, path)
  expect_identical(readBin(path, "raw", file.size(path)), rf_serialize(model))
  expect_identical(rf_score(rf_load(path), iris), rf_score(model, iris))
  expect_error(rf_unserialize(head(rf_serialize(model), -1)), class = "rforest_corrupt_model")
  expect_error(rf_load(file.path(path, "absent")), class = "rforest_io_failed")
  expect_refusal(rf_save(iris, path), "model must come from rforest")
})

test_that("forked workers fit and predict after a parallel fit", {
  x <- matrix(runif(2e4), ncol = 4)
  work <- function(...) fit(x, x[, 1], n_jobs = 2)
  expected <- predict(work(), x)
  models <- parallel::mclapply(1:2, work, mc.cores = 2)
  predictions <- parallel::mclapply(models, predict, x, mc.cores = 2)
  expect_identical(predictions, list(expected, expected))
})

test_that("Ctrl-C stops a fit, and the session goes on", {
  withr::with_options(
    list(rforest.progress = function(...) tools::pskill(Sys.getpid(), tools::SIGINT)),
    expect_identical(tryCatch(endless_fit(), interrupt = function(...) "stopped"), "stopped")
  )
  expect_identical(rf_n_trees(fit(Species ~ ., iris)), 20L)
})

test_that("an error in the progress function stops a fit as that error", {
  withr::local_options(rforest.progress = function(...) stop("enough"))
  expect_error(endless_fit(), "enough")
})

test_that("the progress bar waits for long work, and erases itself", {
  bar <- function(delay) {
    withr::local_options(rforest.progress = TRUE, rforest.progress_delay = delay)
    path <- withr::local_tempfile()
    withr::with_message_sink(path, fit(Species ~ ., iris))
    rawToChar(readBin(path, "raw", file.size(path)))
  }
  expect_match(bar(0), "\\[={30}\\] 100%.*\r +\r$")
  expect_identical(bar(Inf), "")
})

test_that("results survive garbage collection at every step", {
  x <- data.frame(a = c("u", "v"), b = as.Date("2024-01-01") + 0:1)
  model <- unserialize(serialize(memorise(x, c("p", "q")), NULL))
  gctorture2(20)
  predicted <- predict(model, x)
  gctorture2(0)
  expect_identical(predicted, factor(c("p", "q")))
})

test_that("no name clashes with randomForest or ranger", {
  for (peer in c("randomForest", "ranger")) {
    skip_if_not_installed(peer)
    expect_length(intersect(getNamespaceExports("rforest"), getNamespaceExports(peer)), 0)
  }
})

test_that("the package has the library's version", {
  expect_identical(rf_version(), format(packageVersion("rforest")))
})

test_that("dropped models are freed without R's own heap filling", {
  freed <- FALSE
  x <- matrix(0, 2e4)
  gc()
  reg.finalizer(fit(x, x[, 1])$handle, function(handle) freed <<- TRUE)
  fit(x, x[, 1], n_estimators = 1000, max_samples = 2, oob_score = FALSE)
  expect_true(freed)
})
