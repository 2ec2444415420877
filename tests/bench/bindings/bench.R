# Times the R binding. Arguments: DATA N_ROWS N_COLUMNS THREADS REPEATS.
library(rforest)

arguments <- commandArgs(trailingOnly = TRUE)
sizes <- setNames(as.list(as.integer(arguments[-1])), c("rows", "columns", "threads", "repeats"))

n_cells <- sizes$rows * sizes$columns
numbers <- readBin(arguments[1], "double", n_cells + sizes$rows, endian = "little")
x <- matrix(numbers[seq_len(n_cells)], sizes$rows, byrow = TRUE)
colnames(x) <- paste0("x", seq_len(sizes$columns) - 1)
y <- factor(numbers[-seq_len(n_cells)], 0:1)
first <- as.data.frame(head(x, 2000))
single_rows <- split(first, seq_len(nrow(first)))

least_seconds <- function(work, repeats = sizes$repeats) {
  min(replicate(repeats, {
    start <- Sys.time()
    work()
    as.double(Sys.time() - start, units = "secs")
  }))
}

fit <- function() rforest(x, y, n_estimators = 100, random_state = 1, n_jobs = sizes$threads)
model <- fit()
predict_all <- function() predict(model, x, type = "prob")
predict_singly <- function() for (row in single_rows) predict(model, row, type = "prob")

cat(sprintf("fit %.9f\n", least_seconds(fit)))
cat(sprintf("predict %.9f\n", least_seconds(predict_all)))
cat(sprintf("row %.9f\n", least_seconds(predict_singly, 3) / length(single_rows)))
# sum() adds in extended precision, which C does not.
cat(sprintf("check %.6f\n", Reduce(`+`, predict_all()[, "1"])))
