package rforest;

/** How a tree's rows are drawn. */
public enum Sampling {
  /** Without regard to class. The default. */
  UNIFORM,
  /** Keeping the class shares. */
  STRATIFIED,
  /** The rarest class's count from each class. */
  BALANCED
}
