package rforest;

import java.nio.Buffer;
import java.nio.FloatBuffer;
import java.nio.LongBuffer;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * A named column of numbers or levels. Primitive arrays and buffers are wrapped, not copied, and
 * must not change while a call reads them.
 */
public final class Column {
  private final Feature feature;
  private final Numbers cells;

  Column(Feature feature, Numbers cells) {
    this.feature = feature;
    this.cells = cells;
  }

  /** Numbers, with NaN for a missing one. */
  public static Column of(String name, double[] values) {
    return new Column(Feature.numeric(name), Numbers.of(values));
  }

  /** Numbers, with NaN for a missing one. */
  public static Column of(String name, float[] values) {
    return of(name, FloatBuffer.wrap(values));
  }

  /** Whole numbers, with {@link Integer#MIN_VALUE} for a missing one. */
  public static Column of(String name, int[] values) {
    return new Column(Feature.numeric(name), Numbers.of(values));
  }

  /** Whole numbers that doubles hold exactly, with {@link Long#MIN_VALUE} for a missing one. */
  public static Column of(String name, long[] values) {
    return of(name, LongBuffer.wrap(values));
  }

  /** The numbers 0 and 1. */
  public static Column of(String name, boolean[] values) {
    byte[] bytes = new byte[values.length];
    for (int i = 0; i < values.length; i++) {
      bytes[i] = (byte) (values[i] ? 1 : 0);
    }
    return ofUnsigned(name, bytes);
  }

  /**
   * The doubles, floats, ints or longs from the buffer's position to its limit. The library reads a
   * direct buffer in place if it has the native byte order.
   */
  public static Column of(String name, Buffer values) {
    return new Column(Feature.numeric(name), Numbers.of(values));
  }

  /** As {@link #of(String, Collection)}. */
  public static Column of(String name, Object[] values) {
    return of(name, Arrays.asList(values));
  }

  /**
   * Objects, with null for a missing one. Strings and enum constants make a categorical column, its
   * levels sorted. Numbers and booleans make a numeric one, as do {@code LocalDate}, {@code
   * Instant}, {@code OffsetDateTime} and {@code ZonedDateTime}, in seconds since 1970 UTC, and
   * {@code Duration}, in seconds.
   */
  public static Column of(String name, Collection<?> values) {
    if (values.stream().noneMatch(Cells::isLevel)) {
      return of(name, values.stream().mapToDouble(cell -> Cells.number(name, cell)).toArray());
    }
    Map<String, Integer> numbers = new HashMap<>(); // in order of appearance
    int[] codes = new int[values.size()];
    int row = 0;
    for (Object cell : values) {
      codes[row++] = cell == null ? -1 : numberOf(toLabel(name, cell), numbers);
    }
    List<String> levels = numbers.keySet().stream().sorted().toList();
    int[] ranks = new int[levels.size()];
    for (int rank = 0; rank < ranks.length; rank++) {
      ranks[numbers.get(levels.get(rank))] = rank;
    }
    for (row = 0; row < codes.length; row++) {
      codes[row] = codes[row] < 0 ? -1 : ranks[codes[row]];
    }
    return ofCodes(Feature.categorical(name, levels), codes);
  }

  /** The numbers 0 to 255, none of them missing. */
  public static Column ofUnsigned(String name, byte[] values) {
    return new Column(Feature.numeric(name), Numbers.unsigned(values));
  }

  /** Labels from among the feature's levels, whose order is kept, with null for a missing one. */
  public static Column ofLabels(Feature feature, Collection<String> labels) {
    Map<String, Integer> codes = feature.codesByLevel();
    int[] cells = new int[labels.size()];
    int row = 0;
    for (String label : labels) {
      Integer code = label == null ? Integer.valueOf(-1) : codes.get(label);
      if (code == null) {
        throw new InvalidArgumentException(
            "%s has %s in row %s, which is not among its levels"
                .formatted(Text.column(feature.name()), Text.quoted(label), row));
      }
      cells[row++] = code;
    }
    return ofCodes(feature, cells);
  }

  /** Indices into the feature's levels, with a negative one for a missing cell. */
  public static Column ofCodes(Feature feature, int[] codes) {
    if (feature.isNumeric()) {
      throw new InvalidArgumentException(
          Text.column(feature.name()) + " is numeric and so has no levels; use Column.of");
    }
    return new Column(feature, Numbers.of(codes));
  }

  // Nearly every label is known, and computeIfAbsent alone is slower at finding those.
  private static int numberOf(String label, Map<String, Integer> numbers) {
    Integer known = numbers.get(label);
    return known != null ? known : numbers.computeIfAbsent(label, absent -> numbers.size());
  }

  private static String toLabel(String name, Object cell) {
    if (!Cells.isLevel(cell)) {
      throw new InvalidArgumentException(
          "%s mixes text with the %s %s; give one or the other, and null for a missing cell"
              .formatted(Text.column(name), cell.getClass().getSimpleName(), cell));
    }
    return Cells.level(cell);
  }

  /** The name, kind and levels. */
  public Feature feature() {
    return feature;
  }

  /** The name, empty if there is none. */
  public String name() {
    return feature.name();
  }

  /** The number of rows. */
  public int size() {
    return cells.size();
  }

  /** A cell's number or the index of its level, NaN if it is missing. */
  public double number(int row) {
    double value = cells.get(row);
    return value < 0 && !feature.isNumeric() ? Double.NaN : value;
  }

  /** Every cell's {@link #number}, in a new array. */
  public double[] numbers() {
    double[] numbers = new double[size()];
    Arrays.setAll(numbers, this::number);
    return numbers;
  }

  /**
   * A cell's level, null if it is missing.
   *
   * @throws IllegalStateException if the column is numeric
   */
  public String label(int row) {
    if (feature.isNumeric()) {
      throw new IllegalStateException(Text.column(name()) + " is numeric; ask for its numbers");
    }
    return feature.level(cells.get(row));
  }

  /** Every cell's {@link #label}, in an unmodifiable list. */
  public List<String> labels() {
    return IntStream.range(0, size()).mapToObj(this::label).toList();
  }

  Numbers cells() {
    return cells;
  }
}
