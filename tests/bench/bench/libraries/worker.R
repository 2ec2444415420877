# Runs the job that foreign.py left in a folder, as measure.py does for Python's libraries.

read_doubles <- function(folder, name) {
  path <- file.path(folder, name)
  if (file.exists(path)) readBin(path, "double", file.size(path) / 8)
}

read_rows <- function(rows) {
  x <- matrix(read_doubles(rows$folder, "x"), ncol = rows$n_features, byrow = TRUE)
  colnames(x) <- paste0("x", seq_len(ncol(x)))
  y <- read_doubles(rows$folder, "y")
  list(
    x = x,
    y = switch(rows$task, classification = factor(y), regression = y),
    weights = read_doubles(rows$folder, "weights"),
    n_numeric = rows$n_numeric
  )
}

read_job <- function(job) {
  job$train <- read_rows(job$train)
  job$test <- read_rows(job$test)
  job
}

peak_bytes <- function() {
  line <- grep("^VmHWM", readLines("/proc/self/status"), value = TRUE)
  as.numeric(gsub("\\D", "", line)) * 1024
}

measure <- function(operation, seconds) {
  gc()
  cat("5", file = "/proc/self/clear_refs")
  before <- peak_bytes()
  times <- NULL
  while (is.null(times) || sum(times) < seconds) {
    start <- Sys.time()
    result <- operation()
    times <- c(times, as.numeric(Sys.time() - start, units = "secs"))
    if (length(times) == 1) peak <- peak_bytes() - before
  }
  list(timing = list(seconds = min(times), peak_bytes = peak), result = result)
}

# Classes as their labels, and a matrix row by row.
write_values <- function(values, path) {
  if (is.factor(values)) values <- as.numeric(levels(values))[values]
  writeBin(as.vector(t(values)), path)
}

folder <- commandArgs(trailingOnly = TRUE)
request <- jsonlite::read_json(file.path(folder, "request.json"), simplifyVector = TRUE)
this_file <- sub("^--file=", "", grep("^--file=", commandArgs(), value = TRUE))
peers <- source(file.path(dirname(gsub("~+~", " ", this_file, fixed = TRUE)), "peers.R"))$value
operations_of <- peers[[request$package]]

operations_of(read_job(request$warm_up))$warm_up()
job <- read_job(request$job)
set.seed(job$settings$random_state)
operations <- operations_of(job)

timings <- list()
for (name in request$operations) {
  words <- strsplit(name, ":", fixed = TRUE)[[1]]
  counts <- as.list(as.integer(words[-1]))
  measured <- measure(function() do.call(operations[[words[1]]], counts), request$seconds)
  if (name %in% operations$added_to_fit) {
    measured$timing$seconds <- measured$timing$seconds - timings$fit$seconds
  }
  timings[[name]] <- measured$timing
  if (name %in% request$scored_operations) {
    write_values(measured$result, file.path(folder, name))
  }
}
jsonlite::write_json(timings, file.path(folder, "timings.json"), auto_unbox = TRUE, digits = NA)
