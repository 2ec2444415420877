package rforest;

import static rforest.ForestException.check;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToLongFunction;

/** Converts between {@link Table} and {@code rf_table}. */
final class NativeTables {
  /** Up to this size a result is fetched in one call; beyond it, a second copy costs too much. */
  private static final int SMALL_CELLS = 1 << 12;

  private NativeTables() {}

  /** An {@code rf_table} that lasts as long as the arena. */
  static long lend(Table table, Arena arena) {
    long handle = arena.own(out -> Abi.rf_table_create(table.rowCount(), out), Abi::rf_table_free);
    for (Block block : table.blocks) {
      check(
          block instanceof Matrix matrix
              ? add(handle, matrix, arena)
              : add(handle, block.column(0), arena));
    }
    if (table.weights != null) {
      check(Abi.rf_table_set_weights(handle, table.weights.address(arena)));
    }
    if (table.groups != null) {
      check(Abi.rf_table_set_groups(handle, table.groups.address(arena)));
    }
    return handle;
  }

  private static long add(long table, Matrix matrix, Arena arena) {
    long names = matrix.names().isEmpty() ? Abi.NULL : arena.strings(matrix.names());
    return matrix.adder().add(table, names, arena);
  }

  private static long add(long table, Column column, Arena arena) {
    String name = column.name().isEmpty() ? null : Text.checked(column.name());
    long cells = column.cells().address(arena);
    List<String> levels = column.feature().levels();
    return switch (column.feature().kind()) {
      case NUMERIC -> Abi.rf_table_add_numeric(table, name, column.cells().type().code, cells);
      case CATEGORICAL ->
          Abi.rf_table_add_categorical(table, name, cells, arena.strings(levels), levels.size());
      case ORDERED ->
          Abi.rf_table_add_ordered(table, name, cells, arena.strings(levels), levels.size());
    };
  }

  /** Calls a function that gives a table, and moves that table to the Java heap. */
  static Table receive(ToLongFunction<long[]> function) {
    try (Arena arena = new Arena()) {
      return read(arena.own(function, Abi::rf_table_free));
    }
  }

  static Table read(long table) {
    long rowCount = Abi.rf_table_n_rows(table);
    if (rowCount > Integer.MAX_VALUE) {
      throw new LimitExceededException(
          "the result has " + rowCount + " rows, more than an array holds; ask for it in parts");
    }
    int height = (int) rowCount;
    int width = Math.toIntExact(Abi.rf_table_n_columns(table));
    double[] whole = rowCount * width <= SMALL_CELLS ? copy(table, height * width) : null;
    List<Column> columns = new ArrayList<>(width);
    for (int i = 0; i < width; i++) {
      double[] cells =
          whole == null
              ? copyColumn(table, i, height)
              : Arrays.copyOfRange(whole, i * height, (i + 1) * height);
      columns.add(column(feature(table, i), cells));
    }
    return Table.of(columns);
  }

  private static double[] copy(long table, int size) {
    double[] cells = new double[size];
    check(Abi.rf_table_copy(table, Layout.COLUMN_MAJOR.code(), cells, size));
    return cells;
  }

  private static double[] copyColumn(long table, int column, int size) {
    double[] cells = new double[size];
    check(Abi.rf_table_copy_column(table, column, cells, size));
    return cells;
  }

  private static Feature feature(long table, int column) {
    String[] levels = new String[(int) Abi.rf_table_n_levels(table, column)];
    for (int level = 0; level < levels.length; level++) {
      levels[level] = Abi.rf_table_level(table, column, level);
    }
    return new Feature(
        Abi.rf_table_column_name(table, column),
        Kind.of(Abi.rf_table_column_kind(table, column)),
        List.of(levels));
  }

  /** A column from the library's form of it: levels as their indices, missing cells as NaN. */
  static Column column(Feature feature, double[] cells) {
    if (feature.isNumeric()) {
      return Column.of(feature.name(), cells);
    }
    int[] codes = new int[cells.length];
    Arrays.setAll(codes, row -> Double.isNaN(cells[row]) ? -1 : (int) cells[row]);
    return Column.ofCodes(feature, codes);
  }
}
