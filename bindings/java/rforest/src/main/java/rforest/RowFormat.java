package rforest;

/** A form in which callers give single rows. */
interface RowFormat<R> {
  /**
   * The row as {@code rf_predict_into} takes it, or null if a cell does not fit the model exactly.
   * The library then decides, from {@link #asTable}, whether to match it loosely, warn or refuse.
   */
  double[] encode(R row);

  Table asTable(R row);
}
