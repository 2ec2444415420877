test_that("every parameter of the C API is an argument", {
  expect_setequal(param_arguments, rf_list_params()$name)
})

test_that("values reach the core exactly and come back", {
  given <- list(
    max_samples = 0.1 + 0.2, bootstrap = FALSE, max_depth = 1e5, criterion = "entropy",
    class_weight = c(setosa = 1 / 3, versicolor = 2, virginica = 1e-20)
  )
  withr::local_options(OutDec = ",", scipen = -5, digits = 3)
  params <- rf_params(do.call(fit, c(list(Species ~ ., iris), given)))
  expect_equal(params[names(given)], given, tolerance = 0)
})

test_that("a model's parameters repeat its fit", {
  model <- rforest(Species ~ ., iris, random_state = "18446744073709551615", max_depth = Inf)
  repeated <- do.call(rforest, c(list(Species ~ ., iris), rf_params(model)))
  expect_identical(repeated$bytes, model$bytes)
})

test_that("max_samples = 1 is every row", {
  rows_in <- function(max_samples) {
    rf_tree_nodes(memorise(Species ~ ., iris, max_samples = max_samples))$n_rows[1]
  }
  expect_equal(rows_in(1), 150)
  expect_equal(rows_in(1L), 150)
  expect_equal(rows_in(0.5), 75)
  expect_equal(rows_in(c(virginica = 5, setosa = 10, versicolor = 20)), 35)
})

test_that("any label can name a value", {
  labels <- c("", 'say "\\no"', "\u5426")
  x <- data.frame(x = rep(1, 3))
  for (i in 1:3) {
    cutoff <- setNames(replace(rep(0.4, 3), i, 0.2), labels)
    expect_identical(as.character(predict(memorise(x, labels, cutoff = cutoff), x[1, , FALSE])),
                     labels[i])
  }
})

test_that("values by class go by output in a list", {
  cutoff <- list(am = c("0" = 0.25, "1" = 0.75), vs = c("0" = 0.5, "1" = 0.125))
  model <- fit(cbind(am, vs) ~ ., mtcars, task = "classification", cutoff = cutoff)
  expect_equal(lapply(rf_params(model)$cutoff, unlist), cutoff)
})

test_that("changing a parameter leaves the original model alone", {
  model <- fit(Species ~ ., iris, n_jobs = 1)
  before <- predict(model, iris)
  cutoff <- c(setosa = 0.5, versicolor = 0.49, virginica = 0.01)
  changed <- rf_set_params(model, cutoff = cutoff)
  expect_identical(predict(changed, iris), predict(model, iris, cutoff = cutoff))
  expect_gt(sum(predict(changed, iris) == "virginica"), sum(before == "virginica"))
  expect_identical(predict(model, iris), before)
  expect_identical(predict(rf_unserialize(rf_serialize(changed)), iris), predict(changed, iris))
  expect_equal(rf_params(changed)$n_jobs, 1)
  expect_refusal(rf_set_params(model, max_depth = 2), "fit again")
})

test_that("a monotone constraint is given by name", {
  model <- fit(mpg ~ hp + wt, mtcars, monotonic_cst = c(wt = 1))
  expect_false(is.unsorted(predict(model, data.frame(hp = 120, wt = seq(1, 6, 0.1)))))
  expect_equal(rf_params(model)$monotonic_cst, c(wt = 1))
  expect_refusal(fit(mpg ~ hp + wt, mtcars, monotonic_cst = c(0, 1)), "named by feature")
})

test_that("a bad parameter is named", {
  expect_refusal(fit(Species ~ ., iris, max_feature = 2), '"max_features"')
  expect_refusal(fit(Species ~ ., iris, mtry = 2), "mtry is called max_features")
  expect_refusal(fit(Species ~ ., iris, max_depth = -1), "max_depth")
  expect_refusal(fit(Species ~ ., iris, max_depth = NA), "max_depth is NA")
  expect_refusal(fit(Species ~ ., iris, cutoff = c(0.2, 0.3, 0.5)), "named by class")
  expect_refusal(fit(iris[1:4], iris$Species, 500), "no name")
  expect_refusal(predict(fit(Species ~ ., iris), iris, max_depth = 2), "max_depth")
})

test_that("another package's argument gets advice", {
  expect_refusal(fit(Species ~ ., iris, na.action = na.omit), "no row is dropped")
  expect_refusal(fit(Species ~ ., iris, importance = TRUE), "rf_importance")
  expect_refusal(fit(Species ~ ., iris, criterion = mean), "criterion cannot be a function")
})

test_that("an infinite value is named by its class", {
  two <- iris[1:100, ]
  expect_refusal(fit(Species ~ ., two, class_weight = 1 / table(two$Species)), 'for "virginica"')
})

test_that("a constraint finds an unnamed feature under the name that results give it", {
  x <- unname(as.matrix(mtcars[c("hp", "wt")]))
  expect_identical(fit(x, mtcars$mpg, monotonic_cst = c(V2 = -1))$bytes,
                   fit(x, mtcars$mpg, monotonic_cst = c(x1 = -1))$bytes)
})
