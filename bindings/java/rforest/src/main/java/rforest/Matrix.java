package rforest;

import java.nio.DoubleBuffer;
import java.util.Arrays;
import java.util.List;

/**
 * Numeric columns that reach the library as one block.
 *
 * @param names one a column, or none
 */
record Matrix(int rowCount, int columnCount, List<String> names, Reader reader, Adder adder)
    implements Block {

  interface Reader {
    double get(int row, int column);
  }

  /** Adds the cells to an {@code rf_table}, under the names at an address, and gives the error. */
  interface Adder {
    long add(long table, long names, Arena arena);
  }

  static Matrix ofRows(double[][] rows, List<String> names) {
    int width = names.isEmpty() && rows.length > 0 ? rows[0].length : names.size();
    for (int i = 0; i < rows.length; i++) {
      if (rows[i].length != width) {
        throw new InvalidArgumentException(
            "row " + i + " has " + rows[i].length + " values, but there are " + width + " columns");
      }
    }
    Arena.Filler filler =
        (window, first, count) -> {
          DoubleBuffer cells = window.asDoubleBuffer();
          for (int i = first; i < first + count; i++) {
            cells.put(rows[i], 0, width);
          }
        };
    Adder adder =
        (table, labels, arena) -> {
          long cells = arena.array(rows.length, (long) width * Double.BYTES, filler);
          return Abi.rf_table_add_matrix(
              table, labels, width, Numbers.Type.FLOAT64.code, Layout.ROW_MAJOR.code(), cells);
        };
    return new Matrix(rows.length, width, names, (row, column) -> rows[row][column], adder);
  }

  static Matrix ofCells(Numbers cells, Layout layout, int width, List<String> names) {
    if (width < 1 || cells.size() % width != 0) {
      throw new InvalidArgumentException(
          cells.size() + " cells do not make whole rows of " + width + " columns");
    }
    int height = cells.size() / width;
    Reader reader =
        switch (layout) {
          case ROW_MAJOR -> (row, column) -> cells.get(row * width + column);
          case COLUMN_MAJOR -> (row, column) -> cells.get(column * height + row);
        };
    Adder adder =
        (table, labels, arena) ->
            Abi.rf_table_add_matrix(
                table, labels, width, cells.type().code, layout.code(), cells.address(arena));
    return new Matrix(height, width, names, reader, adder);
  }

  @Override
  public Feature feature(int column) {
    return Feature.numeric(names.isEmpty() ? "" : names.get(column));
  }

  @Override
  public double get(int row, int column) {
    return reader.get(row, column);
  }

  @Override
  public Column column(int column) {
    double[] values = new double[rowCount];
    Arrays.setAll(values, row -> reader.get(row, column));
    return Column.of(feature(column).name(), values);
  }
}
