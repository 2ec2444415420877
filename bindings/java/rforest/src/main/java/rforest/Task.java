package rforest;

/** What a forest learns. */
public enum Task {
  /** Classes, given as text or as numbers. */
  CLASSIFICATION,
  /** Numbers. */
  REGRESSION,
  /** To tell the real rows from synthetic ones, which gives proximities without a y. */
  UNSUPERVISED
}
