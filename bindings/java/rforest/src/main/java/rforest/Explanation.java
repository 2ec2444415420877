package rforest;

import java.util.Arrays;
import java.util.List;

/** How the features bear on a forest's predictions. */
public final class Explanation {
  private final NativeForest model;

  Explanation(NativeForest model) {
    this.model = model;
  }

  /**
   * Exact path-dependent SHAP values. For each class or output in turn, a column "name:feature" for
   * each feature and then "name:(base)". They add up to its probability or prediction.
   */
  public Table shap(Table x, CallOption... options) {
    return model.query(Abi::rf_shap, x, options);
  }

  /**
   * The mean prediction over the rows of x when one or two features are set to each point of a
   * grid. One row a point: a column for each feature, then "value:name" for each class or output.
   *
   * @param points the most values of a numeric feature, 0 for 20; every level is used
   */
  public Table partialDependence(
      Table x, List<String> features, int points, CallOption... options) {
    Table known = model.get(Abi::rf_features);
    return partialDependence(
        x, features.stream().mapToInt(known::indexOf).toArray(), points, options);
  }

  /** The same, for features given by their positions in the model. */
  public Table partialDependence(Table x, int[] features, int points, CallOption... options) {
    long[] positions =
        Arrays.stream(features).mapToLong(i -> Sizes.checked("a feature's position", i)).toArray();
    long size = Sizes.checked("points", points);
    return model.query(
        (forest, rows, call, out) ->
            Abi.rf_partial_dependence(forest, rows, positions, positions.length, size, call, out),
        x,
        options);
  }
}
