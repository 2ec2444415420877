package rforest;

/** How gaps are filled. */
public enum ImputeMethod {
  /** From the rows that share leaves with the row. The default. */
  PROXIMITY,
  /** By predicting each column from the others, as missForest does. */
  PREDICTIVE
}
