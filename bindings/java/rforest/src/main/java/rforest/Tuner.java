package rforest;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;

/** Compares values of {@code max_features} by fitting a forest for each. Immutable. */
public final class Tuner {
  private final Supplier<NativeForest> unfitted;
  private final List<String> values;
  private final Figure figure;

  Tuner(Supplier<NativeForest> unfitted, List<String> values, Figure figure) {
    this.unfitted = unfitted;
    this.values = values;
    this.figure = figure;
  }

  /** A tuner that tries these numbers of features instead of the default range. */
  public Tuner counts(int... counts) {
    return new Tuner(unfitted, Arrays.stream(counts).mapToObj(Integer::toString).toList(), figure);
  }

  /** A tuner that tries these shares of the features instead of the default range. */
  public Tuner fractions(double... fractions) {
    List<String> texts =
        Arrays.stream(fractions).mapToObj(f -> ParameterText.fraction("max_features", f)).toList();
    return new Tuner(unfitted, texts, figure);
  }

  /** A tuner that picks the best by this figure instead of the error. */
  public Tuner by(Figure figure) {
    return new Tuner(unfitted, values, Objects.requireNonNull(figure, "figure"));
  }

  /**
   * One row a value tried, ascending: "max_features" (a count), the {@linkplain OutOfBag#figures
   * out-of-bag figures} averaged over outputs, and "best", which is 1 in one row and otherwise 0.
   */
  public Table tune(Table x, Table y, CallOption... options) {
    try (NativeForest model = unfitted.get()) {
      return model.query(
          options,
          (forest, call, out) ->
              Abi.rf_tune_max_features(
                  forest,
                  call.lend(x),
                  call.lendIfGiven(y),
                  call.arena.strings(values),
                  values.size(),
                  ParameterText.word(figure),
                  call.handle,
                  out));
    }
  }
}
