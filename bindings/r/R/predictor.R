# A function of one numeric row, for loops in which building a data frame would be most of the cost.
rf_predictor <- function(model, columns = NULL, type = "response") {
  probabilities <- choose_from(c(response = FALSE, prob = TRUE), type, "type")
  features <- rf_features(model)
  for (name in names(Filter(is.factor, features))) {
    refuse('feature "%s" is categorical, so a row of numbers cannot hold it; use predict()', name)
  }
  for (name in feature_labels(model)[which(!is.na(model$roles$feature_times))]) {
    refuse('feature "%s" is a time, so a row of numbers cannot hold it; use predict()', name)
  }
  arrange <- row_arranger(names(features), columns)

  # Predicting no rows gives the shape of the answer.
  shape <- predict(model, features, type)
  if (is.data.frame(shape)) refuse('with several outputs, use type = "prob" or predict()')
  n_values <- NCOL(shape)
  times <- model$roles$times

  function(row) {
    values <- .Call(C_predict_row, handle_of(model), probabilities, arrange(row), n_values)
    if (probabilities) {
      `names<-`(values, colnames(shape))
    } else if (is.factor(shape)) {
      `attributes<-`(from_one(values), attributes(shape))
    } else {
      restore_times(list(values), times)[[1]]
    }
  }
}

# A function that puts a row in the order of the features: by its own names, or else by `columns`.
row_arranger <- function(features, columns) {
  usual <- if (is.null(columns)) seq_along(features) else places_of(features, columns, "columns")
  columns <- columns %||% features
  by_name <- all(nzchar(features))
  function(row) {
    check_plain_row(row, length(columns))
    names <- names(drop(row)) %||% columns
    renamed <- by_name && !identical(names, columns)
    as.double(row)[if (renamed) places_of(features, names, "the row") else usual]
  }
}

check_plain_row <- function(row, n_columns) {
  if (!is.numeric(row) || is.object(row) || length(row) != n_columns) {
    refuse("a row must be %d plain numbers", n_columns)
  }
}

places_of <- function(features, names, where) {
  for (name in names[duplicated(names)]) refuse('%s has "%s" twice', where, name)
  places <- match_names(features, names)
  for (name in features[is.na(places)]) refuse('%s lacks the feature "%s"', where, name)
  places
}
