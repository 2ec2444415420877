package rforest;

/** The impurity that splits reduce. */
public enum Criterion {
  /** The default for classes. */
  GINI,
  /** Information gain, for classes. */
  ENTROPY,
  /** For regression. */
  SQUARED_ERROR
}
