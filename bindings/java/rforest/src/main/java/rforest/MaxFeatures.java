package rforest;

/** A rule for the number of features tried at a node. */
public enum MaxFeatures {
  /** The square root of their number. The default for classes. */
  SQRT,
  /** A third of them. The default for regression. */
  THIRD,
  /** The binary logarithm of their number. */
  LOG2,
  /** Every feature. */
  ALL
}
