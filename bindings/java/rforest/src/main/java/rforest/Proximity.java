package rforest;

import java.util.Objects;

/**
 * The share of trees in which two rows reach one leaf, and what follows from it. Only the two
 * matrices take memory for every pair of rows.
 */
public final class Proximity {
  private final NativeForest model;

  Proximity(NativeForest model) {
    this.model = model;
  }

  /** A row and an unnamed column for each row of x. */
  public Table matrix(Table x, CallOption... options) {
    return model.query(Abi::rf_proximity, x, null, options);
  }

  /** A row for each row of x, and an unnamed column for each row of {@code other}. */
  public Table matrix(Table x, Table other, CallOption... options) {
    return model.query(Abi::rf_proximity, x, Objects.requireNonNull(other, "other"), options);
  }

  /** As {@link #nearest(Table, Table, int, CallOption...)}, among the other rows of x. */
  public Table nearest(Table x, int k, CallOption... options) {
    return findNearest(x, null, k, options);
  }

  /**
   * For each row of x, the k nearest rows of {@code reference}, nearest first: "row", "neighbour"
   * and "proximity". Where fewer share a leaf with it, the rest have a missing neighbour.
   */
  public Table nearest(Table x, Table reference, int k, CallOption... options) {
    return findNearest(x, Objects.requireNonNull(reference, "reference"), k, options);
  }

  /** Breiman's outlier score, in the column "outlier": how far each row is from all the others. */
  public Table outliers(Table x, CallOption... options) {
    return model.query(Abi::rf_outliers, x, null, options);
  }

  /** The same score, of how far each row is from the others of its class in y. */
  public Table outliers(Table x, Table y, CallOption... options) {
    return model.query(Abi::rf_outliers, x, y, options);
  }

  /** Classical scaling of the distances sqrt(1 - proximity): columns "dim1", "dim2"... */
  public Table scaling(Table x, int dimensions, CallOption... options) {
    long size = Sizes.checked("dimensions", dimensions);
    return model.query(
        (forest, rows, call, out) -> Abi.rf_scaling(forest, rows, size, call, out), x, options);
  }

  private Table findNearest(Table x, Table reference, int k, CallOption[] options) {
    long size = Sizes.checked("k", k);
    return model.query(
        (forest, rows, others, call, out) -> Abi.rf_nearest(forest, rows, others, size, call, out),
        x,
        reference,
        options);
  }
}
