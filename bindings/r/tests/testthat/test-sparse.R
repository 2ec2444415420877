skip_if_not_installed("Matrix")

dense <- withr::with_seed(1, matrix(rpois(1200, 0.3) * rnorm(1200), 200))
dimnames(dense) <- list(NULL, letters[1:6])
dense[5, 2] <- NA
y <- dense[, 1] - dense[, 3]
sparse <- Matrix::Matrix(dense, sparse = TRUE)

test_that("every sparse form predicts as the dense one", {
  model <- fit(dense, y)
  expected <- predict(model, dense)
  for (form in c("CsparseMatrix", "RsparseMatrix", "TsparseMatrix")) {
    x <- methods::as(sparse, form)
    expect_identical(predict(fit(x, y), dense), expected)
    expect_identical(predict(model, x[, 6:1]), expected)
  }
  expect_identical(predict(model, sparse != 0), predict(model, dense != 0))
  symmetric <- Matrix::forceSymmetric(sparse[11:16, ])
  expect_identical(predict(model, symmetric), predict(model, as.matrix(symmetric)))
})

test_that("calls that need the training rows take them sparse", {
  model <- fit(sparse, y, n_estimators = 50)
  expect_equal(mean((rf_oob_predict(model, sparse, y) - y)^2), rf_oob(model)$error)
  expect_identical(rf_shap(model, sparse)$values, rf_shap(model, dense)$values)
})

test_that("what would make it dense is refused", {
  expect_refusal(fit(a ~ ., sparse), "give x and y")
  expect_refusal(rf_impute(sparse), "as.matrix")
})
