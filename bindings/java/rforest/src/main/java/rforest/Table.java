package rforest;

import java.nio.Buffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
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
  final List<Block> blocks;
  // Weights and groups are null unless given.
  final Numbers weights;
  final Numbers groups;
  private final int rowCount;
  // Each block's first column, and then the number of columns.
  private final int[] starts;
  // Made by the first search by name. Threads that race make equal maps.
  private volatile Map<String, Integer> indicesByName;

  private Table(List<Block> blocks, Numbers weights, Numbers groups) {
    this.blocks = new ArrayList<>(blocks.size());
    this.weights = weights;
    this.groups = groups;
    rowCount = blocks.isEmpty() ? 0 : blocks.get(0).rowCount();
    int[] starts = new int[blocks.size() + 1];
    for (Block block : blocks) {
      if (block.columnCount() == 0) {
        continue;
      }
      if (block.rowCount() != rowCount) {
        throw wrongLength(Text.column(block.feature(0).name()), block.rowCount());
      }
      starts[this.blocks.size() + 1] = starts[this.blocks.size()] + block.columnCount();
      this.blocks.add(block);
    }
    this.starts = Arrays.copyOf(starts, this.blocks.size() + 1);
    if (weights != null && weights.size() != rowCount) {
      throw wrongLength("the array of weights", weights.size());
    }
    if (groups != null && groups.size() != rowCount) {
      throw wrongLength("the array of groups", groups.size());
    }
  }

  private Table(Matrix matrix) {
    this(List.of(matrix), null, null);
  }

  /** A table of these columns. */
  public static Table of(Column... columns) {
    return of(List.of(columns));
  }

  /** A table of these columns. */
  public static Table of(List<Column> columns) {
    List<Block> blocks = new ArrayList<>(columns.size());
    for (Column column : columns) {
      blocks.add(new Block.Single(column));
    }
    return new Table(blocks, null, null);
  }

  /** Rows of numbers, with NaN for a missing one, and either a name for each column or none. */
  public static Table ofRows(double[][] rows, String... names) {
    return new Table(Matrix.ofRows(rows, List.of(names)));
  }

  /** Named numeric columns in one buffer, as {@link Column#of(String, Buffer)} takes it. */
  public static Table ofMatrix(Buffer cells, Layout layout, List<String> names) {
    Matrix matrix = Matrix.ofCells(Numbers.of(cells), layout, names.size(), List.copyOf(names));
    return new Table(matrix);
  }

  /** Unnamed numeric columns in one buffer, as {@link Column#of(String, Buffer)} takes it. */
  public static Table ofMatrix(Buffer cells, Layout layout, int columnCount) {
    Matrix matrix = Matrix.ofCells(Numbers.of(cells), layout, columnCount, List.of());
    return new Table(matrix);
  }

  /** Numeric columns that are never made dense, with either a name for each or none. */
  public static Table ofSparse(SparseMatrix cells, String... names) {
    return new Table(cells.named(List.of(names)));
  }

  /** The columns of these tables side by side, with the weights and groups that one of them has. */
  public static Table join(List<Table> tables) {
    return new Table(
        tables.stream().flatMap(table -> table.blocks.stream()).toList(),
        only("weights", tables.stream().map(table -> table.weights)),
        only("groups", tables.stream().map(table -> table.groups)));
  }

  private static Numbers only(String what, Stream<Numbers> candidates) {
    List<Numbers> given = candidates.filter(Objects::nonNull).toList();
    if (given.size() > 1) {
      throw new InvalidArgumentException(
          given.size() + " of the tables have " + what + "; give them to one, or to the result");
    }
    return given.isEmpty() ? null : given.get(0);
  }

  /** This table with more columns at its end. */
  public Table withColumns(Column... more) {
    return join(List.of(this, of(more)));
  }

  /** This table with a weight for each row, for use as x. A row of weight 0 is absent. */
  public Table withWeights(double[] weights) {
    return new Table(blocks, Numbers.of(weights), groups);
  }

  /** This table with a group for each row, for use as x. A group is drawn and left out whole. */
  public Table withGroups(int[] groups) {
    return new Table(blocks, weights, Numbers.of(groups));
  }

  /** The number of rows. */
  public int rowCount() {
    return rowCount;
  }

  /** The number of columns. */
  public int columnCount() {
    return starts[blocks.size()];
  }

  /** The columns' names, empty for those that have none. */
  public List<String> names() {
    return features().stream().map(Feature::name).toList();
  }

  /** The columns' names, kinds and levels. */
  public List<Feature> features() {
    return blocks.stream()
        .flatMap(block -> IntStream.range(0, block.columnCount()).mapToObj(block::feature))
        .toList();
  }

  /** The column at this position. */
  public Column column(int index) {
    Objects.checkIndex(index, columnCount());
    int block = blockOf(index);
    return blocks.get(block).column(index - starts[block]);
  }

  /** The first column of this name. */
  public Column column(String name) {
    return column(indexOf(name));
  }

  /** A copy of one row, with levels as their indices and missing cells as NaN. */
  public double[] row(int row) {
    Objects.checkIndex(row, rowCount);
    double[] cells = new double[columnCount()];
    for (int i = 0; i < cells.length; i++) {
      int block = blockOf(i);
      cells[i] = blocks.get(block).get(row, i - starts[block]);
    }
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
    if (indicesByName == null) {
      List<String> names = names();
      indicesByName =
          IntStream.range(0, names.size())
              .boxed()
              .collect(Collectors.toMap(names::get, i -> i, Math::min));
    }
    Integer index = indicesByName.get(name);
    if (index == null) {
      throw new InvalidArgumentException("there is no " + Text.column(name) + " among " + names());
    }
    return index;
  }

  private int blockOf(int column) {
    int found = Arrays.binarySearch(starts, column);
    return found >= 0 ? found : -found - 2;
  }

  private InvalidArgumentException wrongLength(String what, int length) {
    return new InvalidArgumentException(
        what + " has " + length + " rows, but the table has " + rowCount);
  }
}
