package rforest;

import com.google.gson.JsonObject;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** Parameter values as the library reads them. */
final class ParameterText {
  private ParameterText() {}

  static String word(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }

  /** Checked here, since the library would take a larger number for a count. */
  static String fraction(String parameter, double value) {
    if (!(value > 0 && value <= 1)) {
      throw new InvalidArgumentException(
          parameter + " is the fraction " + value + ", but must be above 0 and at most 1");
    }
    return Double.toString(value);
  }

  /** For a parameter whose 1 is a count. */
  static String properFraction(String parameter, double value) {
    if (!(value > 0 && value < 1)) {
      throw new InvalidArgumentException(
          parameter + " is the fraction " + value + ", but must be above 0 and below 1");
    }
    return Double.toString(value);
  }

  /** Checked here, since the library would take 1 for every row. */
  static int sampleCount(int rows) {
    if (rows < 2) {
      throw new InvalidArgumentException(
          "max_samples has the count "
              + rows
              + ", but needs at least 2; for every row, give maxSamplesFraction 1");
    }
    return rows;
  }

  static String byLabel(Map<String, ? extends Number> values) {
    JsonObject object = new JsonObject();
    new TreeMap<>(values).forEach((label, value) -> object.addProperty(Text.checked(label), value));
    return object.toString();
  }
}
