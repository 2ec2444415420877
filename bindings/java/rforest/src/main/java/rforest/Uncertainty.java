package rforest;

/**
 * How far a prediction may be from the truth. With several outputs, each has the columns given
 * here, as "output:name".
 */
public final class Uncertainty {
  private final NativeForest model;

  Uncertainty(NativeForest model) {
    this.model = model;
  }

  /**
   * For regression: a column for each probability, named by it. Needs {@link
   * ForestBuilder#quantiles} unless every leaf holds a single value of y.
   */
  public Table quantiles(Table x, double[] probabilities, CallOption... options) {
    double[] copy = probabilities.clone(); // JNA writes an array back after the call
    return model.query(
        (forest, rows, call, out) ->
            Abi.rf_predict_quantiles(forest, rows, copy, copy.length, call, out),
        x,
        options);
  }

  /**
   * For regression: "lower" and "upper" bounds that hold y for a share {@code coverage} of new
   * rows, calibrated on the out-of-bag rows.
   */
  public Table interval(Table x, double coverage, CallOption... options) {
    return model.query(
        (forest, rows, call, out) -> Abi.rf_predict_interval(forest, rows, coverage, call, out),
        x,
        options);
  }

  /** The same for classes: a column a class, 1 if it is in the row's set and otherwise 0. */
  public Table classSet(Table x, double coverage, CallOption... options) {
    return model.query(
        (forest, rows, call, out) -> Abi.rf_predict_set(forest, rows, coverage, call, out),
        x,
        options);
  }
}
