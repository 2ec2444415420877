rows <- withr::with_seed(1, data.frame(x = runif(4000), noise = rnorm(4000)))
rows <- with(rows, data.frame(x, y = 10 * x + noise))
train <- rows[1:2000, ]
test <- rows[2001:4000, ]

test_that("quantiles are those of the noise", {
  model <- fit(y ~ x, train, min_samples_leaf = 50, quantiles = TRUE)
  quantiles <- predict(model, test, "quantiles", probabilities = c(0.1, 0.75))
  expect_equal(colMeans(test$y <= quantiles), c("0.1" = 0.1, "0.75" = 0.75), tolerance = 0.08)
  expect_refusal(predict(fit(y ~ x, train, min_samples_leaf = 50), test, "quantiles"), "quantiles")
})

test_that("intervals and sets cover as stated", {
  bounds <- predict(fit(y ~ x, train, n_estimators = 50), test, "interval", coverage = 0.8)
  expect_equal(mean(bounds$lower <= test$y & test$y <= bounds$upper), 0.8, tolerance = 0.05)

  model <- fit(y > 5 ~ x, train, n_estimators = 50, min_samples_leaf = 20)
  sets <- predict(model, test, "set", coverage = 0.97)
  expect_equal(mean(ifelse(test$y > 5, sets[, "TRUE"], sets[, "FALSE"])), 0.97, tolerance = 0.02)
})

test_that("bounds of a time are times", {
  y <- data.frame(number = train$y, day = as.Date("2024-01-01") + round(train$y))
  bounds <- predict(fit(train["x"], y), test[1, ], "interval")
  expect_identical(vapply(bounds, class, ""), c(
    "number:lower" = "numeric", "number:upper" = "numeric",
    "day:lower" = "Date", "day:upper" = "Date"
  ))
})

test_that("an argument of another type of prediction is not ignored", {
  model <- fit(mpg ~ ., mtcars)
  expect_refusal(predict(model, mtcars, coverage = 0.8), "coverage needs")
  expect_refusal(predict(model, mtcars, "interval", probabilities = 0.8), "probabilities needs")
  expect_refusal(predict(model, mtcars, "interval", coverage = 90), "coverage")
})
