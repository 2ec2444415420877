package rforest;

import java.nio.LongBuffer;
import java.util.Arrays;
import java.util.List;

/**
 * Numbers in compressed rows or columns, for {@link Table#ofSparse}. Row or column i has the
 * entries from {@code starts[i]} up to {@code starts[i + 1]}, in any order but none twice. A cell
 * with no entry is 0, and an entry of NaN is missing. The indices and values are wrapped, not
 * copied.
 */
public final class SparseMatrix {
  private final Layout layout;
  private final int rowCount;
  private final int columnCount;
  private final long[] starts;
  private final int[] indices;
  private final double[] values;

  private SparseMatrix(Layout layout, int length, int[] starts, int[] indices, double[] values) {
    this.layout = layout;
    this.starts = Arrays.stream(starts).asLongStream().toArray();
    this.indices = indices;
    this.values = values;
    rowCount = layout == Layout.ROW_MAJOR ? starts.length - 1 : length;
    columnCount = layout == Layout.ROW_MAJOR ? length : starts.length - 1;
    checkStarts();
  }

  /** Compressed rows (CSR): the indices are columns. */
  public static SparseMatrix csr(int columnCount, int[] starts, int[] indices, double[] values) {
    Sizes.checked("columnCount", columnCount);
    return new SparseMatrix(Layout.ROW_MAJOR, columnCount, starts, indices, values);
  }

  /** Compressed columns (CSC): the indices are rows. */
  public static SparseMatrix csc(int rowCount, int[] starts, int[] indices, double[] values) {
    Sizes.checked("rowCount", rowCount);
    return new SparseMatrix(Layout.COLUMN_MAJOR, rowCount, starts, indices, values);
  }

  // The library checks the indices, but cannot see where the arrays end.
  private void checkStarts() {
    if (indices.length != values.length) {
      throw new InvalidArgumentException(
          "there are " + indices.length + " indices but " + values.length + " values");
    }
    if (starts.length == 0) {
      throw new InvalidArgumentException(
          "starts is empty, but must end with the number of entries");
    }
    for (int i = 0; i < starts.length; i++) {
      if (starts[i] < (i == 0 ? 0 : starts[i - 1]) || starts[i] > values.length) {
        throw new InvalidArgumentException(
            "starts[%s] is %s, but starts must ascend from 0 to the number of entries, %s"
                .formatted(i, starts[i], values.length));
      }
    }
  }

  Matrix named(List<String> names) {
    if (!names.isEmpty() && names.size() != columnCount) {
      throw new InvalidArgumentException(
          "there are " + names.size() + " names for " + columnCount + " columns");
    }
    return new Matrix(rowCount, columnCount, names, this::get, this::add);
  }

  private double get(int row, int column) {
    int run = layout == Layout.ROW_MAJOR ? row : column;
    int index = layout == Layout.ROW_MAJOR ? column : row;
    for (int entry = (int) starts[run]; entry < starts[run + 1]; entry++) {
      if (indices[entry] == index) {
        return values[entry];
      }
    }
    return 0;
  }

  private long add(long table, long names, Arena arena) {
    return Abi.rf_table_add_sparse(
        table,
        names,
        columnCount,
        Numbers.Type.FLOAT64.code,
        layout.code(),
        Numbers.of(LongBuffer.wrap(starts)).address(arena),
        Numbers.of(indices).address(arena),
        Numbers.of(values).address(arena));
  }
}
