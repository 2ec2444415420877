rf_task <- function(model) {
  .Call(C_task, handle_of(model))
}

rf_n_trees <- function(model) {
  .Call(C_n_trees, handle_of(model))
}

rf_features <- function(model) {
  take_frame(.Call(C_describe, "features", handle_of(model)))
}

rf_outputs <- function(model) {
  take_frame(.Call(C_describe, "outputs", handle_of(model)))
}

rf_classes <- function(model, output = 1) {
  take_columns(describe_output("classes", model, output))[[1]]
}

rf_tree_nodes <- function(model, tree = 1) {
  index <- tree_index(model, tree)
  nodes <- take_frame(.Call(C_describe_part, "tree_nodes", handle_of(model), index))
  nodes[c("node", "left", "right")] <- lapply(nodes[c("node", "left", "right")], from_one)
  nodes$feature <- feature_names(model, nodes$feature)
  nodes$left_levels <- lapply(as.character(nodes$left_levels), function(json) {
    if (!is.na(json)) as.character(jsonlite::parse_json(json))
  })
  nodes$missing_left <- nodes$missing_left == 1
  nodes
}

rf_tree_graphviz <- function(model, tree = 1, max_depth = NULL) {
  depth <- if (is.null(max_depth)) 0 else check_count(max_depth, "max_depth")
  .Call(C_tree_graphviz, handle_of(model), tree_index(model, tree), depth)
}

tree_index <- function(model, tree) {
  check_count(tree, "tree", rf_n_trees(model)) - 1
}

describe_output <- function(query, model, output) {
  handle <- handle_of(model)
  .Call(C_describe_part, query, handle, position_among(output, model$outputs, "output") - 1)
}

# Features without names get R's usual V1, V2...
feature_labels <- function(model) {
  names <- names(rf_features(model))
  ifelse(nzchar(names), names, paste0("V", seq_along(names)))
}

# A column in which the core names features, those without names as x0, x1...
feature_names <- function(model, column) {
  names <- names(rf_features(model))
  in_core <- ifelse(nzchar(names), names, paste0("x", seq_along(names) - 1L))
  feature_labels(model)[match(as.character(column), in_core)]
}

# The other way, for the columns of x.
names_in_core <- function(labels, x) {
  unnamed <- which(!nzchar(colnames(x) %||% character(ncol(x))))
  positions <- unnamed[match(labels, sprintf("V%d", unnamed))]
  ifelse(is.na(positions) | labels %in% colnames(x), labels, paste0("x", positions - 1L))
}
