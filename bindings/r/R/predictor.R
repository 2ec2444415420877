# A function of one numeric row, for loops in which building a data frame would be most of the cost.
rf_predictor <- function(model, columns = NULL, type = "response") {
  probabilities <- choose_from(c(response = FALSE, prob = TRUE), type, "type")
  features <- rf_features(model)
  for (name in names(Filter(is.factor, features))) {
    refuse('feature "%s" is categorical, so a row of numbers cannot hold it; use predict()', name)
  }
  order <- if (is.null(columns)) seq_along(features) else match(names(features), columns)
  for (name in names(features)[is.na(order)]) refuse('columns lacks the feature "%s"', name)
  n_columns <- length(columns %||% features)

  # Predicting no rows gives the shape of the answer.
  shape <- predict(model, features, type)
  if (is.data.frame(shape)) refuse('with several outputs, use type = "prob" or predict()')
  n_values <- NCOL(shape)
  times <- model$roles$times

  function(row) {
    if (!is.numeric(row) || is.object(row) || length(row) != n_columns) {
      refuse("a row must be %d plain numbers", n_columns)
    }
    values <- .Call(C_predict_row, handle_of(model), probabilities, as.double(row)[order], n_values)
    if (probabilities) {
      `names<-`(values, colnames(shape))
    } else if (is.factor(shape)) {
      `attributes<-`(from_one(values), attributes(shape))
    } else {
      restore_times(list(values), times)[[1]]
    }
  }
}
