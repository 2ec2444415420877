# Times the R binding for compare.py, which describes the arguments.
library(rforest)

arguments <- commandArgs(trailingOnly = TRUE)
sizes <- as.list(setNames(as.integer(arguments[2:5]), c("rows", "columns", "factors", "threads")))

n_cells <- sizes$rows * sizes$columns
numbers <- readBin(arguments[1], "double", n_cells + sizes$rows, endian = "little")
cells <- matrix(numbers[seq_len(n_cells)], sizes$rows, byrow = TRUE)
colnames(cells) <- paste0("x", seq_len(sizes$columns) - 1)
frame <- as.data.frame(cells)
for (name in tail(names(frame), sizes$factors)) frame[[name]] <- factor(frame[[name]], 0:19)
x <- if (arguments[6] == "columns") frame else cells
y <- factor(numbers[-seq_len(n_cells)], 0:1)
delayedAssign("single_rows", lapply(1:2000, function(row) list2DF(lapply(frame, `[`, row))))

seconds <- function(work) {
  start <- Sys.time()
  force(work)
  as.double(Sys.time() - start, units = "secs")
}

fit <- function() rforest(x, y, n_estimators = 100, random_state = 1, n_jobs = sizes$threads)
model <- fit()
questions <- file("stdin", "r")
while (length(question <- readLines(questions, 1)) == 1) {
  if (question == "fit") {
    rm(model)
    gc(full = FALSE)
  }
  if (question == "row") force(single_rows)
  answer <- switch(question,
    fit = seconds(model <- fit()),
    predict = seconds(predict(model, x, type = "prob")),
    row = seconds(for (row in single_rows) predict(model, row, type = "prob")) / 2000,
    # sum() adds in extended precision, which C does not.
    check = Reduce(`+`, predict(model, x, type = "prob")[, "1"])
  )
  cat(sprintf("%.17g\n", answer))
  flush(stdout())
}
