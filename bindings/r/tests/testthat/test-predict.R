shops <- data.frame(
  town = factor(rep(c("a", "b", "c"), 20)),
  size = rep(1:20, each = 3),
  sales = rep(c(0, 10, 30), 20) + rep(1:20, each = 3) / 10
)
model <- fit(sales ~ ., shops, max_features = "all")
flowers <- fit(Species ~ ., iris)

test_that("levels are matched by label", {
  expected <- predict(model, shops)
  expect_identical(predict(model, droplevels(shops[3, ])), expected[3])
  reordered <- transform(shops, town = factor(town, c("b", "c", "a")))
  expect_identical(predict(model, reordered), expected)
  expect_identical(predict(model, transform(shops, town = as.character(town))), expected)
})

test_that("an unseen level is neutral, with a warning", {
  new <- data.frame(town = "row 4", size = 10)
  expect_warning(sales <- predict(model, new), 'town.*"row 4"', class = "rforest_warning")
  expect_true(sales > 5 && sales < 25)
  expect_refusal(predict(model, new, unseen_levels = "error"), '"row 4"')
})

test_that("columns are matched by name", {
  untidy <- shops[3:1]
  untidy$notes <- as.list(1:60)
  expect_identical(predict(model, untidy), predict(model, shops))
  expect_identical(predict(model, setNames(shops[1:2], c("town", "Size"))), predict(model, shops))
  expect_error(predict(model, shops["town"]), '"size"', class = "rforest_schema_mismatch")
  expect_error(predict(model, iris[1:2]), '"town"', class = "rforest_schema_mismatch")
  expect_identical(predict(flowers, as.matrix(iris[4:1])), predict(flowers, iris))
})

test_that("columns without names are matched by position", {
  bare <- unname(as.matrix(iris[1:4]))
  expect_identical(predict(flowers, bare), predict(flowers, iris))
  expect_identical(predict(fit(bare, iris$Species), iris[1:4]), predict(flowers, iris))
  expect_error(predict(flowers, bare[, -1]), class = "rforest_schema_mismatch")
})

test_that("a logical NA stands for a gap in any column", {
  expect_identical(
    predict(model, data.frame(town = NA, size = NA)),
    predict(model, data.frame(town = NA_character_, size = NA_real_))
  )
})

test_that("numbers are never read as levels", {
  expect_error(predict(model, transform(shops, town = as.integer(town))), '"town"',
               class = "rforest_schema_mismatch")
})

test_that("no rows give no predictions", {
  expect_identical(predict(flowers, iris[0, ]), iris$Species[0])
  expect_identical(dim(predict(flowers, iris[0, ], "prob")), c(0L, 3L))
})

test_that("the types of prediction agree", {
  shares <- predict(flowers, iris, "prob")
  expect_identical(as.integer(predict(flowers, iris)), max.col(shares, "first"))
  expect_equal(predict(flowers, iris, "log_prob"), log(shares))
  best_other <- pmax(shares[, 2], shares[, 3])
  expect_equal(predict(flowers, iris, "decision")[, 1], shares[, 1] - best_other)

  trees <- predict(model, shops, "trees")
  expect_named(trees, paste0("tree", 1:20))
  expect_equal(rowMeans(trees), predict(model, shops), ignore_attr = TRUE)
  leaves <- predict(model, shops, "leaves")
  expect_equal(rf_tree_nodes(model, 20)$`value:sales`[leaves[, "tree20"]], trees$tree20)

  expect_refusal(predict(flowers, iris, "probs"), 'type must be one of "response", "prob"')
  expect_refusal(predict(flowers), "rf_oob_predict")
})

test_that("a predictor of one row agrees with predict", {
  row <- unlist(iris[71, 4:1])
  expect_identical(rf_predictor(flowers, names(row))(row), predict(flowers, iris[71, ]))
  expect_identical(rf_predictor(flowers)(row), predict(flowers, iris[71, ]))
  expect_identical(rf_predictor(flowers)(t(row)), predict(flowers, iris[71, ]))
  expect_identical(rf_predictor(flowers, type = "prob")(unname(rev(row))),
                   predict(flowers, iris[71, ], "prob")[1, ])
  cars <- fit(mpg ~ hp + wt, mtcars)
  expect_identical(rf_predictor(cars)(c(NA, 3L)), predict(cars, data.frame(hp = NA, wt = 3)))

  expect_refusal(rf_predictor(flowers)(1:5), "4 plain numbers")
  expect_refusal(rf_predictor(cars, "hp"), '"wt"')
  expect_refusal(rf_predictor(cars, c("hp", "hp", "wt")), '"hp" twice')
  expect_refusal(rf_predictor(cars)(c(hp = 100, qsec = 2)), 'row lacks the feature "wt"')
  expect_refusal(rf_predictor(model), '"town" is categorical')
})
