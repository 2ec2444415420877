model <- fit(Species ~ ., iris, n_estimators = 50)

test_that("out-of-bag figures match a recount", {
  predicted <- rf_oob_predict(model, iris)
  error <- mean(predicted != iris$Species)
  expect_equal(rf_oob(model)$error, error)
  expect_equal(rf_oob_curve(model)$error[50], error)
  expect_equal(rf_oob_confusion(model)[, 1:3], unclass(table(true = iris$Species, predicted)))
  expect_identical(max.col(rf_oob_predict(model, iris, type = "prob"), "first"),
                   as.integer(predicted))
  expect_identical(rf_oob_predict(model, iris[4:1], iris$Species), predicted)
  expect_refusal(rf_oob_predict(model, iris[150:1, ]), "not the rows")
})

test_that("a score finds the response as the formula did", {
  cars <- fit(log(mpg) ~ ., mtcars[1:20, ])
  test <- mtcars[21:32, ]
  squares <- (predict(cars, test) - log(test$mpg))^2
  expect_equal(rf_score(cars, test)$error, mean(squares))
  expect_equal(rf_score(cars, test, weights = "wt")$error, weighted.mean(squares, test$wt))
  expect_refusal(rf_score(cars, test[-1]), 'no column "mpg"')
  expect_refusal(rf_score(fit(mtcars$mpg ~ ., mtcars), mtcars[32:1, ]), "give y")
})

test_that("every kind of importance finds the petals", {
  for (kind in c("impurity", "permutation", "corrected")) {
    importance <- rf_importance(model, kind, iris)
    expect_identical(importance$feature, names(iris)[1:4])
    expect_setequal(order(-importance$importance)[1:2], 3:4)
  }
  unnamed <- fit(unname(as.matrix(iris[1:4])), iris$Species)
  expect_identical(rf_importance(unnamed)$feature, paste0("V", 1:4))
  expect_refusal(rf_importance(model, iris), "kind must be")
})

test_that("proximity is the share of leaves in common", {
  leaves <- predict(model, iris, "leaves")
  expected <- Reduce(`+`, lapply(1:50, function(i) outer(leaves[, i], leaves[, i], `==`))) / 50
  expect_equal(rf_proximity(model, iris), expected)
  expect_equal(rf_proximity(model, iris[60:61, ], iris[70:74, ]), expected[60:61, 70:74])

  nearest <- rf_nearest(model, iris, k = 2)
  expect_identical(nearest$row, rep(1:150, each = 2))
  expect_equal(nearest$proximity, expected[cbind(nearest$row, nearest$neighbour)])
  expect_equal(abs(as.matrix(rf_scaling(model, iris))), abs(cmdscale(sqrt(1 - expected))),
               ignore_attr = TRUE, tolerance = 1e-4)
  expect_refusal(rf_nearest(model, iris, k = -1), "k must be a whole number")
})

test_that("out-of-bag proximity counts only rows that a tree left out", {
  tree <- fit(Species ~ ., iris, n_estimators = 1)
  out <- !is.na(rf_oob_predict(tree, iris))
  expected <- rf_proximity(tree, iris) * outer(out, out)
  pairs <- upper.tri(expected)
  expect_equal(rf_oob_proximity(tree, iris)[pairs], expected[pairs])
})

test_that("outlier scores are those of randomForest", {
  skip_if_not_installed("randomForest")
  # Setosa's rows are so alike that randomForest divides by a spread of 0.
  mixed <- droplevels(iris[51:150, ])
  expect_equal(rf_outliers(model, mixed, mixed$Species),
               unname(randomForest::outlier(rf_proximity(model, mixed), mixed$Species)))
})

test_that("tuning reports the forests that it would fit", {
  tuning <- rf_tune_max_features(mpg ~ ., mtcars, values = list("all", 1, 0.5), random_state = 1)
  expect_equal(tuning$max_features, c(1, 5, 10))
  expect_identical(which(tuning$best), which.min(tuning$error))
  expect_equal(tuning$error[2],
               rf_oob(fit(mpg ~ ., mtcars, n_estimators = 100, max_features = 5))$error)
})

test_that("a tree's nodes count from 1", {
  x <- data.frame(town = c("a", 'b"', "c", "a"))
  nodes <- rf_tree_nodes(memorise(x, c(0, 9, 9, 0)))
  expect_identical(nodes$node, seq_len(nrow(nodes)))
  expect_setequal(c(nodes$left, nodes$right), c(nodes$node[-1], NA))
  expect_identical(nodes$feature[1], "town")
  expect_equal(nodes$n_rows[nodes$left[1]], sum(x$town %in% nodes$left_levels[[1]]))
  expect_match(rf_tree_graphviz(model, 50, max_depth = 1), "^digraph")
  expect_refusal(rf_tree_nodes(model, 0), "from 1 to 50")
})

test_that("rows of weight 0 take no part in neighbours, outliers, scaling or dependence", {
  cars <- transform(mtcars, w = rep(0:1, 16))
  model <- fit(mpg ~ wt + hp, cars)
  expect_true(all(rf_nearest(model, cars[1, ], cars, weights = "w")$neighbour %% 2 == 0))
  expect_identical(is.na(rf_outliers(model, cars, weights = cars$w)), cars$w == 0)
  expect_identical(is.na(rf_scaling(model, cars, weights = "w")$dim1), cars$w == 0)
  expect_equal(rf_partial_dependence(model, cars, "wt", weights = "w"),
               rf_partial_dependence(model, cars[cars$w == 1, ], "wt"))
})
