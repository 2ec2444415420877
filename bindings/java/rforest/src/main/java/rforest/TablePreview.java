package rforest;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** The top left corner of a table, as aligned text. */
final class TablePreview {
  private static final int MAX_ROWS = 20;
  private static final int MAX_COLUMNS = 12;
  private static final MathContext DIGITS = new MathContext(6);
  private static final String MISSING = "NA";

  private TablePreview() {}

  static String of(Table table) {
    int height = Math.min(table.rowCount(), MAX_ROWS);
    List<List<String>> columns = new ArrayList<>();
    for (int i = 0; i < Math.min(table.columnCount(), MAX_COLUMNS); i++) {
      columns.add(aligned(table.column(i), height));
    }
    StringBuilder text = new StringBuilder();
    text.append(table.rowCount()).append(" x ").append(table.columnCount()).append(" table");
    for (int line = 0; line <= height; line++) {
      text.append('\n');
      for (List<String> column : columns) {
        text.append("  ").append(column.get(line));
      }
    }
    return text.toString();
  }

  private static List<String> aligned(Column column, int height) {
    List<String> lines = new ArrayList<>(List.of(column.name()));
    for (int row = 0; row < height; row++) {
      lines.add(
          column.feature().isNumeric()
              ? brief(column.number(row))
              : Objects.requireNonNullElse(column.label(row), MISSING));
    }
    int width = lines.stream().mapToInt(String::length).max().orElseThrow();
    return lines.stream().map(line -> " ".repeat(width - line.length()) + line).toList();
  }

  private static String brief(double number) {
    if (!Double.isFinite(number)) {
      return Double.isNaN(number) ? MISSING : Double.toString(number);
    }
    return number == (long) number
        ? Long.toString((long) number)
        : new BigDecimal(number).round(DIGITS).stripTrailingZeros().toString();
  }
}
