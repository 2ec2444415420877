whole <- fit(Species ~ ., iris, n_estimators = 30)
first <- fit(Species ~ ., iris, n_estimators = 10, n_jobs = 1)

test_that("growing gives the larger fit, and leaves the original alone", {
  grown <- rf_grow(first, iris, n_trees = 20)
  expect_identical(predict(grown, iris, "prob"), predict(whole, iris, "prob"))
  expect_identical(rf_oob(grown), rf_oob(whole))
  expect_equal(rf_params(grown)$n_jobs, 1)
  expect_identical(rf_n_trees(first), 10L)
  expect_refusal(rf_grow(first, iris[-1, ]), "not the rows")
})

test_that("ranges grown by forked workers merge into one fit", {
  rest <- parallel::mclapply(c(11, 21), mc.cores = 2, function(first_tree) {
    fit(Species ~ ., iris, n_estimators = 10, first_tree = first_tree)
  })
  merged <- rf_merge(first, rest[[1]], rest[[2]])
  expect_identical(predict(merged, iris, "prob"), predict(whole, iris, "prob"))
  expect_output(print(merged), "30 trees.*No out-of-bag figures")
  expect_identical(rf_oob(rf_compute_oob(merged, iris)), rf_oob(whole))
  expect_identical(rf_n_trees(first), 10L)
})

test_that("only models of one shape merge", {
  expect_refusal(rf_merge(first, fit(Species ~ . - Sepal.Width, iris)), "4 columns.* 3")
  expect_refusal(rf_merge(first, iris), "must come from rforest")
})
