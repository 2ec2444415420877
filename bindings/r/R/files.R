# Model files, which the C, Go and Java interfaces read and write too.

rf_save <- function(model, path) {
  .Call(C_save, handle_of(model), check_string(path, "path"))
  invisible(model)
}

rf_load <- function(path) {
  handle <- .Call(C_load, check_string(path, "path"))
  count_core_memory(file.size(path))
  new_model(handle)
}

rf_serialize <- function(model) {
  check_model(model)
  model$bytes
}

rf_unserialize <- function(bytes) {
  if (!is.raw(bytes)) refuse("bytes must be a raw vector, as rf_serialize() gives")
  new_model(load_bytes(bytes))
}

load_bytes <- function(bytes) {
  count_core_memory(length(bytes))
  .Call(C_load_bytes, bytes)
}
