package rforest;

/** A rule for the weights of classes. */
public enum ClassWeight {
  /** Every row keeps its own weight. The default. */
  NONE,
  /** Every class gets the same total weight. */
  BALANCED
}
