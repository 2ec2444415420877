package rforest;

import java.util.Collections;
import java.util.List;
import java.util.Map;

/** Rows as maps from feature name to value. */
final class NamedRows implements RowFormat<Map<String, ?>> {
  private final List<Feature> features;
  private final List<Map<String, Integer>> codes;

  NamedRows(List<Feature> features) {
    if (features.stream().anyMatch(feature -> feature.name().isEmpty())) {
      throw new SchemaMismatchException("the model's columns have no names; use byPosition");
    }
    this.features = features;
    codes = features.stream().map(Feature::codesByLevel).toList();
  }

  @Override
  public double[] encode(Map<String, ?> row) {
    double[] cells = new double[features.size()];
    for (int i = 0; i < cells.length; i++) {
      Feature feature = features.get(i);
      Object cell = cell(row, feature.name());
      if (Cells.isLevel(cell)) {
        Integer code = codes.get(i).get(Cells.level(cell));
        if (code == null) {
          return null;
        }
        cells[i] = code;
      } else if (cell == null || feature.isNumeric()) {
        cells[i] = Cells.number(feature.name(), cell);
      } else {
        return null;
      }
    }
    return cells;
  }

  @Override
  public Table asTable(Map<String, ?> row) {
    return Table.of(features.stream().map(feature -> column(feature, row)).toList());
  }

  private static Column column(Feature feature, Map<String, ?> row) {
    return Column.of(feature.name(), Collections.singletonList(cell(row, feature.name())));
  }

  private static Object cell(Map<String, ?> row, String name) {
    Object cell = row.get(name);
    if (cell == null && !row.containsKey(name)) {
      throw new SchemaMismatchException(
          "the row has no key " + Text.quoted(name) + "; for a missing value, map it to null");
    }
    return cell;
  }
}
