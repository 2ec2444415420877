package rforest;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * A column without its cells.
 *
 * @param name the column's name, empty if it has none
 * @param kind what it holds
 * @param levels its levels in the order of their codes, none for numbers
 */
public record Feature(String name, Kind kind, List<String> levels) {
  /** Copies the levels. */
  public Feature {
    Objects.requireNonNull(name, "name");
    Objects.requireNonNull(kind, "kind");
    levels = List.copyOf(levels);
  }

  /** A column of numbers. */
  public static Feature numeric(String name) {
    return new Feature(name, Kind.NUMERIC, List.of());
  }

  /** A column of levels in no order. */
  public static Feature categorical(String name, List<String> levels) {
    return new Feature(name, Kind.CATEGORICAL, levels);
  }

  /** A column of levels, the least first. */
  public static Feature ordered(String name, List<String> levels) {
    return new Feature(name, Kind.ORDERED, levels);
  }

  boolean isNumeric() {
    return kind == Kind.NUMERIC;
  }

  Map<String, Integer> codesByLevel() {
    Map<String, Integer> codes = new HashMap<>();
    levels.forEach(level -> codes.put(level, codes.size()));
    if (codes.size() < levels.size()) {
      throw new InvalidArgumentException(Text.column(name) + " lists a level twice");
    }
    return codes;
  }

  /** The level whose index the library gave, or null for a missing one. */
  String level(double index) {
    return index >= 0 ? levels.get((int) index) : null;
  }
}
