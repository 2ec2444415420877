# The text that a plot draws.
text_in_plot <- function(code) {
  path <- withr::local_tempfile()
  withr::with_pdf(path, code, compress = FALSE, useKerning = FALSE)
  lines <- grep("\\) Tj$", readLines(path), value = TRUE, useBytes = TRUE)
  trimws(gsub("\\\\", "", sub("^[^(]*\\((.*)\\) Tj$", "\\1", lines)))
}

expect_in_plot <- function(code, text) {
  testthat::expect_setequal(intersect(text_in_plot(code), text), text)
}

flowers <- fit(Species ~ ., iris, n_estimators = 50)
cars <- fit(cbind(mpg, qsec) ~ ., mtcars)

test_that("print gives the size and the out-of-bag error", {
  error <- signif(100 * rf_oob(flowers)$error, 4)
  expect_output(print(flowers), "50 trees, 4 features, 3 classes")
  expect_output(print(flowers), paste0("error ", error, "% on 150 rows"))
  expect_output(print(cars), "Out of bag, qsec: MSE")
  expect_output(print(fit(iris, oob_score = FALSE)), "unsupervised.*No out-of-bag figures")
})

test_that("summary adds parameters, confusion and importance", {
  expect_output(print(summary(flowers)), "random_state=1.*class_error.*Petal.*Sepal")
  expect_output(print(summary(cars), max_features = 3), "top 3")
  expect_null(summary(memorise(Species ~ ., iris))$oob)
})

test_that("plots are labelled, and take the user's settings", {
  expect_in_plot(plot(flowers, xlab = "Size"), c("Size", "Out-of-bag error rate"))
  expect_in_plot(plot(cars), c("Trees", "mpg", "qsec"))
  expect_in_plot(plot(rf_importance(flowers, "permutation", iris)),
                 c("Importance (permutation)", names(iris)[1:4]))
  expect_in_plot(plot(rf_scaling(flowers, iris), iris$Species), levels(iris$Species))
  expect_in_plot(plot(rf_tune_max_features(Species ~ ., iris, figure = "brier")),
                 c("Out-of-bag brier", "best"))
  expect_false("Sepal.Width" %in% text_in_plot(plot(rf_importance(flowers), max_features = 2)))
})

test_that("explanations are printed and plotted", {
  shap <- rf_shap(flowers, iris)
  expect_output(print(shap), "150 rows.*setosa.*Petal.*Sepal")
  expect_in_plot(plot(shap, "setosa"), c("SHAP value (setosa)", "Petal.Width", "high"))
  expect_in_plot(plot(rf_partial_dependence(flowers, iris, 3)), c("Petal.Length", "versicolor"))
  expect_in_plot(plot(rf_partial_dependence(flowers, iris, 3:4)),
                 c("Petal.Length", "Petal.Width", "Mean prediction (virginica)"))
  widths <- fit(Sepal.Width ~ ., iris)
  expect_in_plot(plot(rf_partial_dependence(widths, iris, "Species")), levels(iris$Species))
  expect_in_plot(plot(rf_partial_dependence(widths, iris, c("Species", "Sepal.Length"))),
                 c("Sepal.Length", "Species", "setosa"))
})

test_that("partial dependence labels every level, and draws one of two classes", {
  model <- fit(data.frame(state = state.name), state.x77[, "Frost"] > 100)
  dependence <- rf_partial_dependence(model, data.frame(state = state.name), "state")
  expect_in_plot(plot(dependence), c(state.name, "Mean prediction (TRUE)"))
})
