complete <- data.frame(
  number = 1:60 / 4,
  count = 1:60,
  flag = 1:60 > 30,
  text = rep(c("low", "high"), each = 30),
  kind = factor(rep(c("z", "a"), each = 30), c("z", "unused", "a")),
  size = ordered(rep(c("S", "L"), each = 30), c("S", "L")),
  day = as.Date("2024-01-01") + 1:60,
  moment = as.POSIXct("2024-01-01", tz = "Asia/Tokyo") + 3600 * 1:60,
  wait = as.difftime(1:60, units = "mins"),
  span = as.difftime(1:60 / 8, units = "days"),
  row.names = paste0("r", 1:60)
)
gappy <- complete
for (i in seq_along(gappy)) gappy[c(5, 45) + i, i] <- NA

test_that("gaps are filled near the truth, and all else is kept", {
  for (method in c("proximity", "predictive")) {
    filled <- rf_impute(gappy, impute_method = method, n_estimators = 30, random_state = 1)
    expect_identical(lapply(filled, attributes), lapply(gappy, attributes))
    expect_identical(lapply(filled, typeof), lapply(gappy, typeof))
    expect_identical(filled[3:6], complete[3:6])
    for (i in c(1, 2, 7:10)) {
      truth <- as.numeric(complete[[i]])
      errors <- abs(as.numeric(filled[[i]]) - truth)
      expect_true(all(errors[!is.na(gappy[[i]])] == 0))
      expect_lt(max(errors), diff(range(truth)) / 4)
    }
  }
})

test_that("matrices, tibbles and integer64 keep their class", {
  air <- as.matrix(airquality)
  expect_identical(rf_impute(air, random_state = 1)[!is.na(air)], air[!is.na(air)])
  expect_false(anyNA(rf_impute(unname(air))))
  skip_if_not_installed("tibble")
  skip_if_not_installed("bit64")
  filled <- rf_impute(tibble::tibble(a = bit64::as.integer64(c(5e9, NA, 5e9)), b = 1:3))
  expect_identical(filled, tibble::tibble(a = bit64::as.integer64(rep(5e9, 3)), b = 1:3))
})

test_that("a formula fills only its right side", {
  filled <- rf_impute(Temp ~ . - Solar.R, airquality, rounds = TRUE, impute_max_iter = 2)
  expect_false(anyNA(filled$Ozone))
  expect_identical(filled[-1], airquality[-1])
  expect_equal(attr(filled, "rounds")$round, 1:2)
})

test_that("new rows are filled from a reference", {
  new <- data.frame(id = "x", kind = NA, day = NA, count = 55L, size = factor(NA), number = 14)
  reference <- complete[c("number", "count", "day", "kind", "size")]
  filled <- rf_impute_from(new, reference, impute_method = "predictive", random_state = 1)
  expect_identical(filled[c("id", "count", "number")], new[c("id", "count", "number")])
  expect_identical(filled$kind, complete$kind[55])
  expect_identical(as.character(filled$size), "L")
  expect_gt(filled$day, complete$day[30])
})

test_that("a column with nothing observed is named", {
  expect_refusal(rf_impute(cbind(airquality, empty = NA)), '"empty"')
})

test_that("a blank column is filled as the reference's is, whatever its own type and case", {
  fill <- function(blank) {
    rf_impute_from(transform(iris[1, 1:4], Petal.Width = blank), iris[-1, 1:4], random_state = 1)
  }
  expect_identical(fill(NA), fill(NA_real_))
  expect_identical(fill(NA_character_), fill(NA_real_))
  days <- data.frame(day = as.Date("2020-01-01") + 1:50, z = 1:50)
  for (blank in list(NA, NA_real_, factor(NA))) {
    filled <- rf_impute_from(data.frame(DAY = blank, z = 3, extra = NA_real_), days)
    expect_s3_class(filled$DAY, "Date")
    expect_identical(filled$extra, NA_real_)
  }
})

test_that("a level that a fill adds to an ordered factor takes its place in the order", {
  sizes <- c("lo", "mid", "hi")
  reference <- data.frame(size = ordered(rep(sizes, 30), sizes), z = rep(1:3, 30))
  new <- data.frame(size = ordered(c("hi", NA)), z = c(3, 1))
  expect_identical(rf_impute_from(new, reference, impute_method = "predictive")$size,
                   ordered(c("hi", "lo"), c("lo", "hi")))
})
