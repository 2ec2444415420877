package rforest;

/** An out-of-bag figure by which to compare forests. */
public enum Figure {
  /** The error rate or the mean squared error. */
  ERROR,
  /** Accuracy or R². */
  SCORE,
  /** The mean of the classes' error rates. */
  BALANCED_ERROR,
  /** The Brier score. */
  BRIER,
  /** The area under the ROC curve, for two classes. */
  AUC,
  /** Average precision, for two classes. */
  AVERAGE_PRECISION
}
