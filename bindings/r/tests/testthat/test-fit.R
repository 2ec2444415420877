test_that("formulas, data frames, tibbles and matrices give one model", {
  expected <- predict(fit(Species ~ ., iris), iris, "prob")
  expect_identical(predict(fit(iris[1:4], iris$Species), iris, "prob"), expected)
  expect_identical(predict(fit(as.matrix(iris[1:4]), iris$Species), iris, "prob"), expected)
  expect_identical(predict(fit(data = iris, Species ~ .), iris, "prob"), expected)
  skip_if_not_installed("tibble")
  flowers <- tibble::as_tibble(iris)
  expect_identical(predict(fit(Species ~ ., flowers), flowers, "prob"), expected)
})

test_that("the task follows y unless it is given", {
  x <- mtcars[c("wt", "hp", "qsec")]
  expect_identical(predict(memorise(x, mtcars$am == 1), x), factor(mtcars$am == 1))
  expect_identical(predict(memorise(x, mtcars$am == 1, task = "regression"), x), mtcars$am)
  expect_identical(rf_task(fit(x, mtcars$cyl)), "regression")
  expect_identical(rf_task(fit(x, paste(mtcars$cyl))), "classification")
  expect_identical(rf_task(fit(x)), "unsupervised")

  cylinders <- memorise(x, mtcars$cyl, task = "classification")
  expect_identical(predict(cylinders, x), mtcars$cyl)
  expect_identical(rf_classes(cylinders), c(4, 6, 8))
  expect_refusal(fit(x, data.frame(a = mtcars$am, b = "z")), "both classes and numbers")
})

test_that("unused levels of y keep their place", {
  cars <- transform(mtcars, cyl = ordered(cyl))[mtcars$cyl > 4, ]
  model <- memorise(cyl ~ ., cars)
  expect_identical(predict(model, cars), cars$cyl)
  shares <- predict(model, cars, "prob")
  expect_identical(colnames(shares), c("4", "6", "8"))
  expect_true(all(shares[, "4"] == 0))
})

test_that("a time as y is predicted as a time", {
  x <- data.frame(x = 1:2)
  days <- as.Date(c("2024-02-29", "1960-01-01"))
  waits <- as.difftime(c(2, 3), units = "hours")
  moments <- as.POSIXct(c("2024-02-29 10:30", "2025-01-01 00:00"), tz = "Asia/Tokyo")
  for (y in list(days, waits, moments)) expect_identical(predict(memorise(x, y), x), y)
})

test_that("no row is dropped", {
  expect_equal(rf_oob(fit(Temp ~ ., airquality, n_estimators = 60))$n_rows, nrow(airquality))
  expect_refusal(fit(Ozone ~ ., airquality), "row 5\\b")
  expect_refusal(fit(iris[1:4], iris$Species[-1]), "149")
  expect_refusal(fit(Species ~ ., iris[0, ]), "rows")
})

test_that("weights and groups are vectors or columns", {
  flowers <- transform(iris, w = as.integer(Species != "setosa"), plot = letters[1:15])
  by_name <- fit(Species ~ ., flowers, weights = "w", groups = "plot")
  by_value <- fit(Species ~ ., iris, weights = flowers$w, groups = flowers$plot)
  expect_identical(rf_serialize(by_name), rf_serialize(by_value))
  expect_false("setosa" %in% predict(by_name, iris))
  expect_identical(
    rf_oob_predict(by_name, flowers),
    rf_oob_predict(by_value, iris, weights = flowers$w, groups = flowers$plot)
  )
  one_tree <- fit(Species ~ ., flowers[-6], groups = "plot", n_estimators = 1)
  in_bag <- is.na(rf_oob_predict(one_tree, flowers))
  expect_setequal(tapply(in_bag, flowers$plot, mean), c(0, 1))

  expect_refusal(fit(Species ~ ., iris, weights = 1:3), "150 numbers")
  expect_refusal(fit(Species ~ ., iris, weights = "w"), 'no column "w"')
  expect_refusal(fit(Species ~ ., iris, groups = c(1, NA, 1:148)), "row 2")
})
