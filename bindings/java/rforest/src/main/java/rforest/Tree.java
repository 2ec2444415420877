package rforest;

/** One tree of a forest. */
public final class Tree {
  private final NativeForest model;
  private final int index;

  Tree(NativeForest model, int index) {
    this.model = model;
    this.index = index;
  }

  /**
   * One row a node, the root first: "node", "depth", "left", "right", "feature", "threshold",
   * "left_levels" (a JSON array), "missing_left", "n_rows", "weight", "impurity", then "value:name"
   * for each class or output. Cells that do not apply are missing. A row goes left when its value
   * is at most the threshold.
   */
  public Table nodes() {
    return model.get((forest, out) -> Abi.rf_tree_nodes(forest, index, out));
  }

  /** The whole tree as Graphviz text. */
  public String graphviz() {
    return graphviz(0);
  }

  /** The tree as Graphviz text, down to this depth, or whole if that is 0. */
  public String graphviz(int maxDepth) {
    long depth = Sizes.checked("maxDepth", maxDepth);
    try (Arena arena = new Arena()) {
      long text =
          model.use(
              forest ->
                  arena.own(
                      out -> Abi.rf_tree_graphviz(forest, index, depth, out), Abi::rf_bytes_free));
      return Abi.stringAt(Abi.rf_bytes_data(text));
    }
  }
}
