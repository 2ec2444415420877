package rforest;

/**
 * How much each feature matters to a forest. A result has one row a feature, in the model's order,
 * and starts with the columns "feature" and "importance". Where x and y are asked for, they are the
 * training rows, and y is null for an unsupervised forest.
 */
public final class Importance {
  private final NativeForest model;

  Importance(NativeForest model) {
    this.model = model;
  }

  /** Each feature's share of the decrease in impurity. It favours features with many values. */
  public Table impurity(CallOption... options) {
    return measure("impurity", null, null, options);
  }

  /**
   * The rise in out-of-bag error when the feature is shuffled, with "std_error" and, for each
   * class, "importance:class".
   */
  public Table permutation(Table x, Table y, CallOption... options) {
    return measure("permutation", x, y, options);
  }

  /** Impurity importance less that of a shuffled copy, from a separate forest. */
  public Table corrected(Table x, Table y, CallOption... options) {
    return measure("corrected", x, y, options);
  }

  private Table measure(String kind, Table x, Table y, CallOption[] options) {
    return model.query(
        options,
        (forest, call, out) ->
            Abi.rf_importance(
                forest, kind, call.lendIfGiven(x), call.lendIfGiven(y), call.handle, out));
  }
}
