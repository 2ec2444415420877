# R's leg of the relay: `train ROWS MODEL` or `predict MODEL ROWS PREDICTIONS COPY`.
library(rforest)

cutoff <- c("sí" = 0.2, "否" = 0.5, "peut-être" = 0.3)

read_rows <- function(path) {
  rows <- read.delim(path, quote = "", na.strings = "", check.names = FALSE, encoding = "UTF-8")
  rows[["día"]] <- as.Date(rows[["día"]])
  rows
}

as_hex <- function(number) {
  paste(writeBin(number, raw(), endian = "big"), collapse = "")
}

train <- function(rows_path, model_path) {
  model <- rforest(`résultat` ~ `größe` + `城市` + `día`, read_rows(rows_path),
                   n_estimators = 25, random_state = 7, cutoff = cutoff)
  rf_save(model, model_path)
}

relay <- function(model_path, rows_path, predictions_path, copy_path) {
  model <- rf_load(model_path)
  rows <- read_rows(rows_path)
  bits <- apply(predict(model, rows, type = "prob")[, names(cutoff)], c(1, 2), as_hex)
  lines <- paste(predict(model, rows), apply(bits, 1, paste, collapse = "\t"), sep = "\t")
  writeLines(lines, predictions_path)
  rf_save(model, copy_path)
}

arguments <- commandArgs(trailingOnly = TRUE)
do.call(switch(arguments[1], train = train, predict = relay), as.list(arguments[-1]))
