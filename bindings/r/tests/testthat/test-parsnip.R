skip_if_not(requireNamespace("parsnip", quietly = TRUE), "check-parsnip runs these")

forest <- function(mode, ...) {
  parsnip::set_engine(parsnip::rand_forest(mode, ...), "rforest", random_state = 1)
}

test_that("parsnip classifies as rforest does", {
  specification <- forest("classification", trees = 20, mtry = 3, min_n = 9)
  fitted <- parsnip::fit(specification, Species ~ ., iris)
  model <- fit(Species ~ ., iris, max_features = 3, min_samples_split = 9)
  expect_identical(predict(fitted, iris)$.pred_class, predict(model, iris))
  shares <- predict(fitted, iris, type = "prob")
  expect_named(shares, paste0(".pred_", levels(iris$Species)))
  expect_equal(as.matrix(shares), predict(model, iris, "prob"), ignore_attr = TRUE)
})

test_that("parsnip passes factors, gaps and case weights through", {
  air <- transform(airquality, Month = factor(Month))
  x <- air[names(air) != "Temp"]
  weights <- parsnip::importance_weights(air$Wind)
  fitted <- parsnip::fit_xy(forest("regression", trees = 20), x, air$Temp, case_weights = weights)
  expect_identical(predict(fitted, x)$.pred, predict(fit(x, air$Temp, weights = air$Wind), x))
})

test_that("parsnip drops no row with a gap", {
  fitted <- parsnip::fit(forest("regression", trees = 20), Temp ~ ., airquality)
  model <- fit(Temp ~ ., airquality)
  expect_identical(predict(fitted, airquality)$.pred, predict(model, airquality))
})

test_that("a formula takes case weights", {
  fitted <- parsnip::fit(forest("regression", trees = 20), mpg ~ ., mtcars,
                         case_weights = parsnip::importance_weights(mtcars$hp))
  model <- fit(mtcars[-1], mtcars$mpg, weights = mtcars$hp)
  expect_identical(predict(fitted, mtcars)$.pred, predict(model, mtcars))
})

test_that("parsnip passes on the refusal of a calculated feature", {
  expect_refusal(parsnip::fit(forest("regression"), mpg ~ log(wt), mtcars), "add the result")
})
