# R's collector cannot see the core's memory, so a loop could drop model after model and never
# free one. Each new model is counted, roughly, and a collection is run when they add up.

bytes_per_row_and_tree <- 16
bytes_between_collections <- 2^28

count_core_memory <- local({
  uncollected <- 0
  function(bytes) {
    uncollected <<- uncollected + bytes
    if (uncollected > bytes_between_collections) {
      uncollected <<- 0
      gc(verbose = FALSE)
    }
  }
})
