test_that("each class of column becomes the right numbers", {
  expect_equal(threshold_between(c(FALSE, TRUE)), 0.5)
  expect_equal(threshold_between(c(2L, 4L)), 3)
  expect_equal(threshold_between(I(c(2, 4))), 3)
  expect_equal(threshold_between(as.Date(c("1970-01-02", "1970-01-04"))), 2 * 86400)
  expect_equal(threshold_between(.POSIXct(c(10, 30), "Asia/Tokyo")), 20)
  expect_equal(threshold_between(as.POSIXlt(.POSIXct(c(10, 30), "Asia/Tokyo"))), 20)
  expect_equal(threshold_between(as.difftime(c(1, 3), units = "mins")), 120)
})

test_that("integer64 gives its true values", {
  skip_if_not_installed("bit64")
  big <- data.frame(x = bit64::as.integer64(c("-5000000000", "5000000000", "5000000001", NA)))
  model <- memorise(big, 1:4)
  expect_equal(predict(model, data.frame(x = c(-5e9, 5e9, 5e9 + 1, NA))), 1:4)
  big$x[1] <- bit64::as.integer64("9007199254740993")
  expect_refusal(predict(model, big), '"x"')
})

test_that("a Date and the same day as POSIXct predict alike", {
  days <- as.Date("2024-03-01") + 0:9
  model <- memorise(data.frame(day = days), 1:10)
  for (zone in c("UTC", "America/Los_Angeles", "Asia/Tokyo")) {
    expect_equal(predict(model, data.frame(day = as.POSIXct(format(days), tz = zone))), 1:10)
  }
})

test_that("text, factors and ordered factors keep their kind", {
  x <- data.frame(text = c("b", "B", "a"), size = ordered(c("S", "L", NA), c("S", "L")))
  features <- rf_features(fit(x, 1:3))
  expect_identical(features$text, factor(NULL, c("B", "a", "b")))
  expect_identical(features$size, x$size[0])
  expect_identical(rf_features(fit(as.matrix(x["text"]), 1:3))$text, features$text)
})

test_that("NA as a level is missing", {
  plain <- data.frame(x = factor(c("a", NA, "b")))
  expect_identical(memorise(data.frame(x = addNA(plain$x)), 1:3)$bytes, memorise(plain, 1:3)$bytes)
})

test_that("the encoding of names and labels does not matter", {
  latin1 <- function(text) iconv(text, "UTF-8", "latin1")
  labels <- c("caf\u00e9", "th\u00e9")
  model <- memorise(setNames(data.frame(labels), "b\u00e9"), labels)
  expect_identical(
    predict(model, setNames(data.frame(latin1(labels)), latin1("b\u00e9"))),
    factor(labels, labels)
  )
  expect_refusal(fit(data.frame(drink = c("caf\xe9", "tea")), 1:2), "encoding|UTF-8")
})

test_that("other classes are refused by name", {
  x <- data.frame(a = 1:2)
  for (odd in list(list(1, 2), c(1i, 2i), as.raw(1:2), as.hexmode(1:2), diag(2), x)) {
    x$odd <- odd
    expect_refusal(fit(x, 1:2), 'column "odd"')
  }
  expect_refusal(fit(1:2, 1:2), "data frame or a matrix")
})

test_that("a matrix of one column, as scale() gives, is a column", {
  x <- data.frame(a = 1:3)
  x$a <- scale(x$a)
  expect_equal(predict(memorise(x, 4:6), data.frame(a = -1:1)), 4:6)
})

test_that("times and plain numbers do not stand in for each other", {
  days <- data.frame(day = as.Date("2020-01-01") + 1:9)
  model <- memorise(days, 1:9)
  numbers <- data.matrix(days)
  for (form in list(identity, unname)) {
    expect_refusal(predict(model, form(numbers)), "not a time here, but was a date")
    expect_refusal(predict(memorise(form(days), 1:9), numbers), "not a time here")
    expect_refusal(predict(memorise(form(numbers), 1:9), days), '"day" is a date or time here')
    expect_refusal(rf_predictor(memorise(form(days), 1:9)), "is a time")
  }
  expect_refusal(predict(model, data.frame(day = diff(days$day))), "a duration here")
  expect_refusal(rf_score(memorise(numbers, days$day), numbers, numbers[, 1]), "not a time here")
  expect_equal(predict(memorise(numbers, 1:9), cbind(as.data.frame(numbers), DAY = days$day)), 1:9)
  expect_length(predict(model, data.frame(DAY = NA, other = Sys.Date())), 1)
})

test_that("text gives the factor of its sorted values, however many there are", {
  set.seed(1)
  text <- sample(c(NA, sprintf("%05d", 1:9000)), 30000, replace = TRUE)
  expect_identical(text_as_factor(text), factor(text))
})

test_that("an extra column of any class hides neither a feature nor its absence", {
  model <- memorise(data.frame(a = 1:2), 3:4)
  expect_equal(predict(model, data.frame(A = 2, z = I(list(1)))), 4)
  expect_refusal(predict(model, data.frame(b = 2, z = I(list(1)))), '"a" is in the model')
})
