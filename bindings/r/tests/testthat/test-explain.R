test_that("SHAP values add up to each class's share, and go to the right feature", {
  flowers <- cbind(constant = 1, iris)
  model <- fit(Species ~ ., flowers)
  shap <- rf_shap(model, flowers[6:1])
  sums <- mapply(function(values, base) rowSums(values) + base, shap$values, shap$base)
  expect_equal(sums, predict(model, flowers, "prob"))
  expect_identical(colSums(abs(shap$values$setosa)) > 0, setNames(1:5 > 1, names(flowers)[1:5]))
})

test_that("SHAP takes one row, no rows and unnamed columns", {
  x <- unname(as.matrix(mtcars[2:3]))
  model <- fit(x, mtcars$mpg)
  shap <- rf_shap(model, x[1, , drop = FALSE])
  expect_identical(colnames(shap$values[[1]]), c("V1", "V2"))
  expect_equal(sum(shap$values[[1]], shap$base), predict(model, x)[1])
  expect_identical(dim(rf_shap(model, x[0, ])$values[[1]]), c(0L, 2L))
})

test_that("partial dependence is the mean prediction at each point", {
  air <- transform(airquality, Day = as.Date("1973-05-01") + 0:152, Month = factor(Month))
  model <- fit(Temp ~ ., air)
  dependence <- rf_partial_dependence(model, air, c("Day", "Month"), n_points = 3)
  expect_named(dependence, c("Day", "Month", "value:Temp"))
  expect_s3_class(dependence$Day, "Date")
  means <- vapply(seq_len(nrow(dependence)), function(i) {
    mean(predict(model, replace(air, c("Day", "Month"), dependence[i, 1:2])))
  }, 0)
  expect_equal(dependence$`value:Temp`, means)
  expect_refusal(rf_partial_dependence(model, air, "Rain"), '"Rain", but the model has "Ozone"')
})
