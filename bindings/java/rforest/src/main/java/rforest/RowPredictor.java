package rforest;

import java.math.BigDecimal;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * Predicts one row at a time on the calling thread, with no lock, as {@link Forest#predict} would.
 * Make one for a forest and keep it: it is immutable, and any number of threads may share it. A row
 * with a level that the model does not know exactly takes the slower way of a table.
 *
 * @param <R> the form of a row
 */
public final class RowPredictor<R> {
  private static final int VALUES = 1;
  private static final int PROBABILITIES = 2;

  private final Forest forest;
  private final RowFormat<R> format;
  private final List<Feature> outputs;
  private final List<String> modelClasses;
  private final int[] chosenClasses;
  private final CallOption[] options;

  RowPredictor(Forest forest, RowFormat<R> format) {
    this.forest = forest;
    this.format = format;
    outputs = forest.outputs();
    modelClasses = forest.task() == Task.REGRESSION ? List.of() : probabilityNames(forest);
    chosenClasses = IntStream.range(0, modelClasses.size()).toArray();
    options = new CallOption[0];
  }

  private RowPredictor(RowPredictor<R> other, int[] chosenClasses, CallOption... options) {
    forest = other.forest;
    format = other.format;
    outputs = other.outputs;
    modelClasses = other.modelClasses;
    this.chosenClasses = chosenClasses;
    this.options = options;
  }

  private static List<String> probabilityNames(Forest forest) {
    return forest.predictProba(forest.model().get(Abi::rf_features)).names();
  }

  /**
   * A predictor whose {@link #probabilities} are those of these classes in this order, whatever the
   * model's own. They are named as in {@link Forest#predictProba}.
   *
   * @throws SchemaMismatchException if the model lacks one
   */
  public RowPredictor<R> withClasses(List<String> classes) {
    for (String name : classes) {
      if (!modelClasses.contains(name)) {
        throw new SchemaMismatchException(
            "the model has no class " + Text.quoted(name) + "; it has " + modelClasses);
      }
    }
    int[] chosen = classes.stream().mapToInt(modelClasses::indexOf).toArray();
    return new RowPredictor<>(this, chosen, options);
  }

  /** A predictor that hands its warnings, of unseen levels, to the listener instead of the log. */
  public RowPredictor<R> onWarning(Consumer<String> listener) {
    return new RowPredictor<>(this, chosenClasses, CallOption.onWarning(listener));
  }

  /** The classes that {@link #probabilities} stand for. */
  public List<String> classes() {
    return IntStream.of(chosenClasses).mapToObj(modelClasses::get).toList();
  }

  /** The probability of each of the {@link #classes}. */
  public double[] probabilities(R row) {
    double[] all = predict(row, PROBABILITIES, modelClasses.size());
    double[] chosen = new double[chosenClasses.length];
    for (int i = 0; i < chosen.length; i++) {
      chosen[i] = all[chosenClasses[i]];
    }
    return chosen;
  }

  /** The predicted level of the first output, null after a veto. */
  public String label(R row) {
    return labels(row).get(0);
  }

  /** The predicted level of each output; among outputs with levels, a numeric class is its text. */
  public List<String> labels(R row) {
    if (outputs.stream().allMatch(Feature::isNumeric)) {
      throw new IllegalStateException("the model predicts numbers; use number or numbers");
    }
    double[] values = predict(row, VALUES, outputs.size());
    return IntStream.range(0, values.length).mapToObj(i -> text(i, values[i])).toList();
  }

  private String text(int output, double value) {
    Feature feature = outputs.get(output);
    return feature.isNumeric() && !Double.isNaN(value)
        ? BigDecimal.valueOf(value).stripTrailingZeros().toPlainString()
        : feature.level(value);
  }

  /** The predicted number, or numeric class, of the first output; NaN after a veto. */
  public double number(R row) {
    if (!outputs.get(0).isNumeric()) {
      throw new IllegalStateException("the model predicts levels; use label or probabilities");
    }
    return predict(row, VALUES, outputs.size())[0];
  }

  /**
   * The predicted number, or numeric class, of each output. Levels are not given as indices, which
   * a retrained model could number otherwise.
   */
  public double[] numbers(R row) {
    if (!outputs.stream().allMatch(Feature::isNumeric)) {
      throw new IllegalStateException("the model predicts levels; use labels or probabilities");
    }
    return predict(row, VALUES, outputs.size());
  }

  private double[] predict(R row, int what, int size) {
    double[] cells = format.encode(row);
    if (cells == null) {
      Table x = format.asTable(row);
      return (what == VALUES ? forest.predict(x, options) : forest.predictProba(x, options)).row(0);
    }
    double[] out = new double[size];
    NativeForest model = forest.model();
    long handle = model.acquire();
    try {
      ForestException.check(Abi.rf_predict_into(handle, what, cells, 1, cells.length, out, size));
    } finally {
      model.release();
    }
    return out;
  }
}
