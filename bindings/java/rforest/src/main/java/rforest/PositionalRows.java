package rforest;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Rows as arrays in the caller's layout, which is matched to the model's once. */
final class PositionalRows implements RowFormat<double[]> {
  private static final int UNKNOWN = -1;

  private final List<Feature> layout;
  // For each column of the model: its place in a row, and its code for each of the caller's
  // levels, or null if it is numeric.
  private final int[] places;
  private final int[][] codes;
  private final int[] columnsWithLevels;

  PositionalRows(List<Feature> layout, List<Feature> features) {
    this.layout = layout;
    places =
        layout.stream().anyMatch(PositionalRows::isNamed)
                && features.stream().allMatch(PositionalRows::isNamed)
            ? byName(layout, features)
            : inOrder(layout, features);
    codes = new int[places.length][];
    for (int i = 0; i < places.length; i++) {
      codes[i] = translate(layout.get(places[i]), features.get(i));
    }
    columnsWithLevels = IntStream.range(0, codes.length).filter(i -> codes[i] != null).toArray();
  }

  private static boolean isNamed(Feature feature) {
    return !feature.name().isEmpty();
  }

  private static int[] byName(List<Feature> layout, List<Feature> features) {
    Map<String, Integer> places = new HashMap<>();
    for (int place = 0; place < layout.size(); place++) {
      Feature feature = layout.get(place);
      if (places.put(feature.name(), place) != null && isNamed(feature)) {
        throw new InvalidArgumentException(Text.column(feature.name()) + " is in the layout twice");
      }
    }
    for (Feature feature : features) {
      if (!places.containsKey(feature.name())) {
        throw new SchemaMismatchException(
            "the model needs " + Text.column(feature.name()) + ", which the layout lacks");
      }
    }
    return features.stream().map(Feature::name).mapToInt(places::get).toArray();
  }

  private static int[] inOrder(List<Feature> layout, List<Feature> features) {
    if (layout.size() != features.size()) {
      throw new SchemaMismatchException(
          "the model has " + features.size() + " columns, but the layout has " + layout.size());
    }
    List<String> names = layout.stream().map(Feature::name).toList();
    for (int i = 0; i < names.size(); i++) {
      String wanted = features.get(i).name();
      if (!wanted.isEmpty()
          && !wanted.equals(names.get(i))
          && (isNamed(layout.get(i)) || names.contains(wanted))) {
        throw new SchemaMismatchException(
            "the model lacks some names, so its " + Text.column(wanted) + " must be at index " + i);
      }
    }
    return IntStream.range(0, layout.size()).toArray();
  }

  private static int[] translate(Feature given, Feature wanted) {
    if (given.isNumeric() != wanted.isNumeric()) {
      throw new SchemaMismatchException(
          "%s is %s in the model but %s in the layout"
              .formatted(
                  Text.column(given.name()),
                  ParameterText.word(wanted.kind()),
                  ParameterText.word(given.kind())));
    }
    if (wanted.isNumeric()) {
      return null;
    }
    Map<String, Integer> codes = wanted.codesByLevel();
    return given.levels().stream().mapToInt(level -> codes.getOrDefault(level, UNKNOWN)).toArray();
  }

  @Override
  public double[] encode(double[] row) {
    if (row.length != layout.size()) {
      throw new SchemaMismatchException(
          "the row has " + row.length + " values, but the layout has " + layout.size());
    }
    double[] cells = new double[places.length];
    for (int i = 0; i < cells.length; i++) {
      cells[i] = row[places[i]];
    }
    for (int i : columnsWithLevels) {
      if (!Double.isNaN(cells[i])) {
        cells[i] = codes[i][levelIndex(layout.get(places[i]), cells[i])];
        if (cells[i] == UNKNOWN) {
          return null;
        }
      }
    }
    return cells;
  }

  @Override
  public Table asTable(double[] row) {
    List<Column> columns = new ArrayList<>();
    for (int place : places) {
      Feature feature = layout.get(place);
      if (feature.isNumeric() || Double.isNaN(row[place])) {
        columns.add(Column.of(feature.name(), new double[] {row[place]}));
      } else {
        String level = feature.level(levelIndex(feature, row[place]));
        columns.add(Column.of(feature.name(), List.of(level)));
      }
    }
    return Table.of(columns);
  }

  private static int levelIndex(Feature feature, double cell) {
    int index = (int) cell;
    if (index != cell || index < 0 || index >= feature.levels().size()) {
      throw new InvalidArgumentException(
          "%s is %s, but must be the index of one of its %s levels, or NaN"
              .formatted(Text.column(feature.name()), cell, feature.levels().size()));
    }
    return index;
  }
}
