package rforest;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static rforest.Fixtures.assertRefused;
import static rforest.Fixtures.assertSameTable;
import static rforest.Fixtures.classifier;
import static rforest.Fixtures.regressor;

import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SparseTest {
  private static final Table DENSE =
      Table.ofRows(
          new double[][] {{0, 2, -1}, {0, 0, 0}, {3, Double.NaN, 0}, {0, 0, 5}}, "a", "b", "c");
  private static final SparseMatrix CSR =
      SparseMatrix.csr(
          3,
          new int[] {0, 2, 2, 4, 5},
          new int[] {2, 1, 0, 1, 2},
          new double[] {-1, 2, 3, Double.NaN, 5});
  private static final SparseMatrix CSC =
      SparseMatrix.csc(
          4,
          new int[] {0, 1, 3, 5},
          new int[] {2, 0, 2, 0, 3},
          new double[] {3, 2, Double.NaN, -1, 5});
  private static final Table Y = Table.of(Column.of("y", new double[] {1, 2, 3, 4}));

  @Test
  void sparseAndDenseFormsGiveTheSamePredictions() {
    ForestBuilder builder = regressor().bootstrap(false);
    for (SparseMatrix cells : List.of(CSR, CSC)) {
      Table sparse = Table.ofSparse(cells, "a", "b", "c");
      assertSameTable(DENSE, sparse);
      try (Forest fromDense = builder.fit(DENSE, Y);
          Forest fromSparse = builder.fit(sparse, Y)) {
        assertSameTable(Y, fromDense.predict(sparse));
        assertSameTable(Y, fromSparse.predict(DENSE));
      }
    }
  }

  @Test
  void joinedTablesKeepTheOrderOfTheirColumns() {
    Table first = Table.of(Column.of("kind", List.of("p", "q", "p", "q")));
    Table joined = Table.join(List.of(first, Table.ofSparse(CSR, "a", "b", "c")));
    Table dense = first.withColumns(DENSE.column(0), DENSE.column(1), DENSE.column(2));
    assertSameTable(dense, joined);
    try (Forest fromJoined = regressor().randomState(1).fit(joined, Y);
        Forest fromDense = regressor().randomState(1).fit(dense, Y)) {
      assertArrayEquals(fromDense.toBytes(), fromJoined.toBytes());
    }
  }

  @Test
  void matrixTooLargeToBeDenseIsFitted() {
    int size = 100_000; // 80 GB as dense doubles
    int[] indices = IntStream.range(0, size).map(row -> row % 2).toArray();
    int[] starts = IntStream.rangeClosed(0, size).toArray();
    Table x = Table.ofSparse(SparseMatrix.csr(size, starts, indices, ones(size)));
    Table y = Table.of(Column.of("y", indices));
    Table fresh =
        Table.ofSparse(SparseMatrix.csr(size, new int[] {0, 1, 2}, new int[] {1, 0}, ones(2)));
    try (Forest forest = classifier().nEstimators(1).fit(x, y)) {
      assertEquals(0, forest.outOfBag().error());
      assertArrayEquals(new double[] {1, 0}, forest.predict(fresh).column(0).numbers());
    }
  }

  @Test
  void arraysThatDisagreeAreRefused() {
    Class<InvalidArgumentException> kind = InvalidArgumentException.class;
    int[] one = {0};
    double[] value = {1};
    assertRefused(kind, "starts[1] is 2", () -> SparseMatrix.csr(1, new int[] {0, 2}, one, value));
    assertRefused(
        kind, "starts[2] is 0", () -> SparseMatrix.csc(1, new int[] {0, 1, 0}, one, value));
    assertRefused(kind, "empty", () -> SparseMatrix.csr(1, new int[0], one, value));
    assertRefused(kind, "0 values", () -> SparseMatrix.csr(1, one, one, new double[0]));
    assertRefused(kind, "1 names", () -> Table.ofSparse(CSR, "a"));
    Table outside =
        Table.ofSparse(SparseMatrix.csr(1, new int[] {0, 1, 1, 1, 1}, new int[] {7}, value));
    assertRefused(kind, "7", () -> regressor().fit(outside, Y));
  }

  private static double[] ones(int count) {
    return DoubleStream.generate(() -> 1).limit(count).toArray();
  }
}
