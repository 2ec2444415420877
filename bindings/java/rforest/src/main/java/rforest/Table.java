package rforest;

import java.nio.Buffer;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Columns of equal length: the data that a forest takes, and every result that it gives.
 *
 * <p>A table is an immutable view of Java memory, with nothing to close. Arrays and buffers are
 * wrapped, not copied, and must not change while a call reads them. New data is matched to a model
 * by column name when both have names, otherwise by position; levels are matched by label.
 */
public final class Table {
  // The matrix's columns come first. Weights and groups are null unless given.
  final Matrix matrix;
  final List<Column> columns;
  final Numbers weights;
  final Numbers groups;
  private final int rowCount;

  private Table(Matrix matrix, List<Column> columns, Numbers weights, Numbers groups) {
    this.matrix = matrix;
    this.columns = columns;
    this.weights = weights;
    this.groups = groups;
    rowCount =
        matrix == Matrix.EMPTY && !columns.isEmpty() ? columns.get(0).size() : matrix.rowCount();
    columns.forEach(column -> checkLength(Text.column(column.name()), column.cells()));
    checkLength("the array of weights", weights);
    checkLength("the array of groups", groups);
  }

  /** A table of these columns. */
  public static Table of(Column... columns) {
    return of(List.of(columns));
  }

  /** A table of these columns. */
  public static Table of(List<Column> columns) {
    return new Table(Matrix.EMPTY, List.copyOf(columns), null, null);
  }

  /** Rows of numbers, with NaN for a missing one, and either a name for each column or none. */
  public static Table ofRows(double[][] rows, String... names) {
    return new Table(Matrix.ofRows(rows, List.of(names)), List.of(), null, null);
  }

  /** Named numeric columns in one buffer, as {@link Column#of(String, Buffer)} takes it. */
  public static Table ofMatrix(Buffer cells, Layout layout, List<String> names) {
    Matrix matrix = Matrix.ofCells(Numbers.of(cells), layout, names.size(), List.copyOf(names));
    return new Table(matrix, List.of(), null, null);
  }

  /** Unnamed numeric columns in one buffer, as {@link Column#of(String, Buffer)} takes it. */
  public static Table ofMatrix(Buffer cells, Layout layout, int columnCount) {
    Matrix matrix = Matrix.ofCells(Numbers.of(cells), layout, columnCount, List.of());
    return new Table(matrix, List.of(), null, null);
  }

  /** Numeric columns that are never made dense, with either a name for each or none. */
  public static Table ofSparse(SparseMatrix cells, String... names) {
    return new Table(cells.named(List.of(names)), List.of(), null, null);
  }

  /** This table with more columns at its end. */
  public Table withColumns(Column... more) {
    List<Column> all = Stream.concat(columns.stream(), Stream.of(more)).toList();
    return new Table(matrix, all, weights, groups);
  }

  /** This table with a weight for each row, for use as x. A row of weight 0 is absent. */
  public Table withWeights(double[] weights) {
    return new Table(matrix, columns, Numbers.of(weights), groups);
  }

  /** This table with a group for each row, for use as x. A group is drawn and left out whole. */
  public Table withGroups(int[] groups) {
    return new Table(matrix, columns, weights, Numbers.of(groups));
  }

  /** The number of rows. */
  public int rowCount() {
    return rowCount;
  }

  /** The number of columns. */
  public int columnCount() {
    return matrix.columnCount() + columns.size();
  }

  /** The columns' names, empty for those that have none. */
  public List<String> names() {
    return features().stream().map(Feature::name).toList();
  }

  /** The columns' names, kinds and levels. */
  public List<Feature> features() {
    return Stream.concat(
            IntStream.range(0, matrix.columnCount()).mapToObj(matrix::name).map(Feature::numeric),
            columns.stream().map(Column::feature))
        .toList();
  }

  /** The column at this position. */
  public Column column(int index) {
    Objects.checkIndex(index, columnCount());
    int width = matrix.columnCount();
    return index < width ? matrix.column(index) : columns.get(index - width);
  }

  /** The first column of this name. */
  public Column column(String name) {
    return column(indexOf(name));
  }

  /** A copy of one row, with levels as their indices and missing cells as NaN. */
  public double[] row(int row) {
    Objects.checkIndex(row, rowCount);
    int width = matrix.columnCount();
    double[] cells = new double[columnCount()];
    Arrays.setAll(
        cells, i -> i < width ? matrix.reader().get(row, i) : columns.get(i - width).number(row));
    return cells;
  }

  /** A copy of every {@link #row}. */
  public double[][] rows() {
    return IntStream.range(0, rowCount).mapToObj(this::row).toArray(double[][]::new);
  }

  /** The size and the first cells, laid out for reading. */
  @Override
  public String toString() {
    return TablePreview.of(this);
  }

  int indexOf(String name) {
    int index = names().indexOf(name);
    if (index < 0) {
      throw new InvalidArgumentException("there is no " + Text.column(name) + " among " + names());
    }
    return index;
  }

  private void checkLength(String what, Numbers cells) {
    if (cells != null && cells.size() != rowCount) {
      throw new InvalidArgumentException(
          what + " has " + cells.size() + " rows, but the table has " + rowCount);
    }
  }
}
