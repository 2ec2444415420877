features_of <- function(formula) {
  names(rforest::rf_features(rforest::rforest(formula, iris, n_estimators = 1)))
}

test_that("the right side chooses the columns that terms() does", {
  formulas <- c(
    Species ~ . - Sepal.Width,
    Species ~ Petal.Width + Sepal.Length - 1,
    Species ~ . - (Sepal.Length + Petal.Width),
    Species ~ -1 + Petal.Width + Petal.Width + 0,
    log(Petal.Width) ~ .,
    ~ . - Species
  )
  for (formula in formulas) {
    expect_identical(features_of(formula), labels(terms(formula, data = iris)))
  }
})

test_that("names need not be syntactic", {
  data <- list2DF(list("a b" = 1:4, "1st" = 4:1, "x`y" = rep(0, 4), "the y" = c(1, 1, 5, 5)))
  model <- memorise(`the y` ~ . - `1st`, data)
  expect_named(rf_features(model), c("a b", "x`y"))
  expect_named(rf_outputs(model), "the y")
  expect_identical(predict(model, data), data$`the y`)
})

test_that("cbind gives several outputs and keeps factors", {
  cars <- transform(mtcars, am = factor(am, labels = c("auto", "manual")), vs = factor(vs))
  model <- memorise(cbind(am, engine = vs) ~ ., cars)
  expect_identical(predict(model, cars), data.frame(am = cars$am, engine = cars$vs))
  expect_equal(rf_score(model, cars)$error, c(0, 0))
  expect_identical(row.names(rf_oob(fit(cbind(mpg, hp) ~ ., mtcars))), c("mpg", "hp"))
})

test_that("very wide data works", {
  wide <- as.data.frame(matrix(seq_len(6 * 20001), 6))
  model <- fit(V1 ~ ., wide, n_estimators = 2)
  expect_length(rf_features(model), 20000)
  expect_length(predict(model, wide), 6)
  # R itself cannot build a formula of 20,000 terms.
  written <- reformulate(names(wide)[2:10001], "V1")
  expect_named(rf_features(fit(written, wide, n_estimators = 2)), names(wide)[2:10001])
})

test_that("the model does not keep the formula's environment", {
  model <- local({
    ballast <- runif(1e6)
    fit(factor(Species) ~ ., iris)
  })
  expect_lt(length(serialize(model, NULL)), length(rf_serialize(model)) + 5000)
})

test_that("what a model could not repeat is refused with advice", {
  expect_refusal(fit(mpg ~ log(hp), mtcars), "log\\(hp\\).*add the result to data")
  expect_refusal(fit(mpg ~ hp * wt, mtcars), "interactions")
  expect_refusal(fit(survival::Surv(mpg, am) ~ ., mtcars), "survival forest")
  survival <- structure(cbind(time = mtcars$mpg, status = mtcars$am), class = "Surv")
  expect_refusal(fit(mtcars, survival), "survival forest")
})

test_that("a mistaken column is named", {
  outside <- mtcars$mpg
  expect_refusal(fit(outside ~ ., mtcars), 'no column "outside"')
  expect_refusal(fit(mpg ~ . - id, mtcars), 'no column "id"')
  expect_refusal(fit(mpg ~ mpg + hp, mtcars), '"mpg" is on both sides')
  expect_refusal(fit(mpg ~ ., cbind(mtcars, hp = 1)), 'several columns named "hp"')
  expect_refusal(fit(mpg ~ 1, mtcars), "no column to learn from")
  expect_refusal(fit(mtcars, mpg ~ .), "formula goes first")
  expect_refusal(fit(mpg ~ .), "needs data")
})

test_that("a named formula may stand anywhere", {
  expected <- fit(Species ~ ., iris)$bytes
  expect_identical(fit(data = iris, formula = Species ~ .)$bytes, expected)
  expect_identical(fit(iris, formula = Species ~ .)$bytes, expected)
})

test_that("a matrix among the columns is named, and no row is repeated to match it", {
  data <- data.frame(a = 1:4, pair = I(matrix(1:8, 4)))
  expect_refusal(fit(~ ., data), '"pair" has 8 values for 4 rows')
})

test_that("weights and groups may be written in terms of the columns", {
  expect_identical(rforest(mpg ~ ., mtcars, weights = hp, groups = carb, random_state = 1)$bytes,
                   fit(mpg ~ ., mtcars, weights = "hp", groups = "carb", n_estimators = 100)$bytes)
  expect_identical(fit(mpg ~ wt, mtcars, weights = 1 / hp)$bytes,
                   fit(mpg ~ wt, mtcars, weights = 1 / mtcars$hp)$bytes)
  expect_length(rf_oob_predict(fit(mpg ~ wt, mtcars, weights = 1 / hp), mtcars), 32)
  hp <- 3
  expect_identical(fit(mpg ~ wt, mtcars, weights = hp)$bytes,
                   fit(mpg ~ wt, mtcars, weights = mtcars$hp)$bytes)
  hp <- seq_len(32)
  expect_refusal(fit(mpg ~ wt, mtcars, weights = 1 / hp), '"hp" is both a variable and a column')
  expect_s3_class(fit(mpg ~ wt, mtcars, weights = mtcars$hp), "rforest")
  expect_refusal(fit(mpg ~ wt, mtcars, subset = cyl > 4), "select the rows first")
})

test_that("a column without a name is not taken as a feature", {
  expect_refusal(fit(y ~ ., setNames(mtcars[1:3], c("", "a", "y"))), "column 1 of data has no name")
})

test_that("a response is worked out on new rows only if it goes row by row", {
  some <- mtcars[mtcars$mpg > 20, ]
  logged <- fit(log(mpg * pi) ~ wt, mtcars)
  expect_identical(rf_score(logged, some), rf_score(logged, some, log(some$mpg * pi)))
  scaled <- fit(scale(mpg) ~ wt, mtcars)
  expect_refusal(rf_score(scaled, some), "scale\\(mpg\\) may depend on which rows")
  expect_length(rf_oob_predict(scaled, mtcars), 32)
})
