# Runs `work(call)`, which enters the core, with a progress bar, and passes the warnings on.
with_call <- function(work, params = list()) {
  progress <- getOption("rforest.progress", interactive())
  if (isTRUE(progress)) {
    progress <- progress_bar(getOption("rforest.progress_delay", 2))
    on.exit(progress(NULL))
  }
  call <- .Call(C_call_create, as_param_texts(params), if (is.function(progress)) progress)
  result <- work(call)
  for (text in .Call(C_call_warnings, call)) {
    warning(warningCondition(count_from_one(text), class = "rforest_warning"))
  }
  result
}

# A function(stage, done) that draws a bar once `delay` seconds have passed. A NULL stage erases it.
progress_bar <- function(delay) {
  show_from <- proc.time()[["elapsed"]] + delay
  width <- 0
  draw <- function(line) {
    width <<- max(width, nchar(line))
    cat("\r", formatC(line, width = -width), "\r", sep = "", file = stderr())
  }
  function(stage, done) {
    if (is.null(stage)) {
      if (width > 0) draw("")
    } else if (proc.time()[["elapsed"]] >= show_from) {
      draw(sprintf("%s [%-30s] %3.0f%%", stage, strrep("=", 30 * done), 100 * done))
    }
  }
}
