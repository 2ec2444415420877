# What else may happen in the process. Each case has a session of its own.
skip_if_not_installed("callr")

x <- withr::with_seed(1, matrix(runif(2e4), ncol = 4))
expected <- predict(fit(x, x[, 1], n_jobs = 1), x)

compile_parallel_sum <- function(folder) {
  file.copy(testthat::test_path("parallel_sum.cpp"), folder)
  flags <- c(
    PKG_CPPFLAGS = paste0("-I", system.file("include", package = "RcppParallel")),
    PKG_LIBS = paste(utils::capture.output(RcppParallel::RcppParallelLibs()), "-ltbb")
  )
  callr::rcmd("SHLIB", "parallel_sum.cpp", wd = folder, env = flags, fail_on_status = TRUE)
  file.path(folder, "parallel_sum.so")
}

test_that("RcppParallel works beside the package, whichever is loaded first", {
  skip_if_not_installed("RcppParallel")
  neighbour <- compile_parallel_sum(withr::local_tempdir())
  right <- list(forest = expected, sum = sum(0:9999))

  for (order in list(c("sum", "forest"), c("forest", "sum"))) {
    results <- callr::r(args = list(x, neighbour, order), function(x, neighbour, order) {
      jobs <- list(
        forest = function() {
          predict(rforest::rforest(x, x[, 1], n_estimators = 20, random_state = 1, n_jobs = 2), x)
        },
        sum = function() {
          RcppParallel::setThreadOptions(numThreads = 2)
          .C(dyn.load(neighbour)$parallel_sum, 10000L)[[1]]
        }
      )
      lapply(jobs[rep(order, 2)], function(job) job())
    })
    expect_identical(results, right[rep(order, 2)])
  }
})

test_that("after the package is unloaded, models can still be freed and saved", {
  predicted <- callr::r(args = list(x), function(x) {
    grow <- function() rforest::rforest(x, x[, 1], n_estimators = 20, random_state = 1)
    kept <- grow()
    grow()
    unloadNamespace("rforest")
    library.dynam.unload("rforest", find.package("rforest"))
    gc()
    loadNamespace("rforest")
    predict(unserialize(serialize(kept, NULL)), x)
  })
  expect_identical(predicted, expected)
})

test_that("a model outlives the copy that it was made from", {
  model <- fit(x, x[, 1])
  copies <- list(model, unserialize(serialize(model, NULL)), rf_set_params(model, n_jobs = 1))
  rm(model)
  while (length(copies) > 0) {
    gc()
    expect_identical(predict(copies[[1]], x), expected)
    copies <- copies[-1]
  }
})
