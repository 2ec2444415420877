package rforest;

import java.util.Objects;

/**
 * A forest's results on its training rows, each from the trees that left it out. The figures,
 * confusion and curve are computed by the fit, under the voting and cutoff set then.
 */
public final class OutOfBag {
  private final NativeForest model;

  OutOfBag(NativeForest model) {
    this.model = model;
  }

  /**
   * One row an output: "error" (error rate or MSE), "score" (accuracy or R²) and "n_rows" scored;
   * for classes also "balanced_error", "brier", "auc" and "average_precision". The last two are NaN
   * unless two classes occur, of which the later is the positive one.
   */
  public Table figures() {
    return model.get(Abi::rf_oob);
  }

  /** The error rate or the mean squared error of the first output. */
  public double error() {
    return figures().column("error").number(0);
  }

  /** One row a true class: "class", the weight predicted as each class, and "class_error". */
  public Table confusion(int output) {
    Objects.checkIndex(output, figures().rowCount());
    return model.get((forest, out) -> Abi.rf_oob_confusion(forest, output, out));
  }

  /** One row a tree: "n_trees", and "error" or "error:output" with that many trees. */
  public Table curve() {
    return model.get(Abi::rf_oob_curve);
  }

  /**
   * As {@link Forest#predict}, missing for a row that no tree left out.
   *
   * @param x the training rows, with their weights and groups
   * @param y their targets, null for an unsupervised forest
   */
  public Table predict(Table x, Table y, CallOption... options) {
    return model.query(Abi::rf_oob_predict, x, y, options);
  }

  /** As {@link Forest#predictProba}, for the arguments of {@link #predict}. */
  public Table predictProba(Table x, Table y, CallOption... options) {
    return model.query(Abi::rf_oob_predict_proba, x, y, options);
  }

  /**
   * The proximities among those rows, each pair over the trees that left both out; 0 if none did.
   */
  public Table proximity(Table x, Table y, CallOption... options) {
    return model.query(Abi::rf_oob_proximity, x, y, options);
  }
}
