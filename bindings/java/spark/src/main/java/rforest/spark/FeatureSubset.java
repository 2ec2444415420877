package rforest.spark;

import java.util.Locale;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;

/** Reads featureSubsetStrategy as MLlib does, which rounds up where the library rounds down. */
final class FeatureSubset {
  private static final Map<String, DoubleUnaryOperator> RULES =
      Map.of(
          "all", width -> width,
          "sqrt", Math::sqrt,
          "log2", width -> Math.log(width) / Math.log(2),
          "onethird", width -> width / 3);

  private FeatureSubset() {}

  static boolean isValid(String strategy) {
    return strategy.equalsIgnoreCase("auto") || rule(strategy) != null;
  }

  /** The number of features to try at a node, of {@code width} in all. */
  static int size(String strategy, int width, int trees, boolean hasClasses) {
    if (strategy.equalsIgnoreCase("auto")) {
      strategy = trees == 1 ? "all" : hasClasses ? "sqrt" : "onethird";
    }
    return (int) Math.max(1, Math.min(width, Math.ceil(rule(strategy).applyAsDouble(width))));
  }

  private static DoubleUnaryOperator rule(String strategy) {
    try {
      double number = Double.parseDouble(strategy);
      if (strategy.matches("\\d+")) {
        return number > 0 ? width -> number : null;
      }
      return number > 0 && number <= 1 ? width -> number * width : null;
    } catch (NumberFormatException e) {
      return RULES.get(strategy.toLowerCase(Locale.ROOT));
    }
  }
}
