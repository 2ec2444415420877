package rforest;

/** Which thresholds a node tries. */
public enum SplitSearch {
  /** Fewer in large nodes, for speed. The default. */
  ADAPTIVE,
  /** Every threshold at every node. */
  EXACT
}
