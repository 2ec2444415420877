package rforest;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static rforest.Fixtures.X;
import static rforest.Fixtures.assertRefused;
import static rforest.Fixtures.assertSameTable;
import static rforest.Fixtures.classifier;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.DoubleBuffer;
import java.nio.IntBuffer;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZonedDateTime;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TableTest {
  private static final double GAP = Double.NaN;

  @Test
  void everyColumnTypeReachesTheLibrary() {
    Table table =
        Table.of(
            Column.of("double", new double[] {0.1, GAP}),
            Column.of("float", new float[] {0.5f, Float.NaN}),
            Column.of("int", new int[] {-7, Integer.MIN_VALUE}),
            Column.of("long", new long[] {1L << 40, Long.MIN_VALUE}),
            Column.of("boolean", new boolean[] {true, false}),
            Column.ofUnsigned("byte", new byte[] {-1, 0}),
            Column.of("🌲", new String[] {"é", null}),
            Column.ofLabels(
                Feature.ordered("rank", List.of("low", "high")), List.of("high", "low")));
    assertArrayEquals(
        new double[][] {{0.1, 0.5, -7, 0x1p40, 1, 255, 0, 1}, {GAP, GAP, GAP, GAP, 0, 0, GAP, 0}},
        table.rows());
    assertSameTable(table, roundTrip(table));
  }

  @Test
  void everyFormOfMatrixGivesTheSameCells() {
    Table expected = Table.ofRows(new double[][] {{1, 2, 3}, {4, 5, 6}}, "a", "b", "c");
    List<String> names = expected.names();
    double[] cells = {1, 2, 3, 4, 5, 6};
    Stream.of(
            Table.ofMatrix(DoubleBuffer.wrap(cells), Layout.ROW_MAJOR, names),
            Table.ofMatrix(
                IntBuffer.wrap(new int[] {1, 4, 2, 5, 3, 6}), Layout.COLUMN_MAJOR, names),
            Table.ofMatrix(direct(cells, ByteOrder.LITTLE_ENDIAN, 0), Layout.ROW_MAJOR, names),
            Table.ofMatrix(direct(cells, ByteOrder.BIG_ENDIAN, 0), Layout.ROW_MAJOR, names),
            Table.ofMatrix(direct(cells, ByteOrder.nativeOrder(), 3), Layout.ROW_MAJOR, names),
            Table.ofRows(new double[][] {{1, 2}, {4, 5}}, "a", "b")
                .withColumns(Column.of("c", List.of(3, 6))))
        .forEach(
            table -> {
              assertSameTable(expected, table);
              assertSameTable(expected, roundTrip(table));
              assertArrayEquals(new double[] {2, 5}, table.column("b").numbers());
            });
  }

  @Test
  void directBufferIsReadInPlaceFromPositionToLimit() {
    DoubleBuffer buffer = direct(new double[] {1, 2, 3, 4}, ByteOrder.nativeOrder(), 0);
    Column column = Column.of("a", buffer.position(1).limit(3));
    assertArrayEquals(new double[] {2, 3}, roundTrip(Table.of(column)).column(0).numbers());
    assertEquals(1, buffer.position());
    try (Arena arena = new Arena()) {
      assertEquals(Abi.addressOf(buffer) + Double.BYTES, column.cells().address(arena));
    }
  }

  @Test
  void dataLargerThanOneWindowIsCopiedWhole() {
    double[] cells = new Random(1).doubles(Arena.WINDOW / Double.BYTES + 1000).toArray();
    assertArrayEquals(cells, roundTrip(Table.of(Column.of("a", cells))).column(0).numbers());
    double[][] rows = new double[cells.length / 1000][1000];
    Arrays.stream(rows).forEach(DoubleBuffer.wrap(cells)::get);
    assertArrayEquals(rows[rows.length - 1], roundTrip(Table.ofRows(rows)).row(rows.length - 1));
  }

  @Test
  void timesAreSecondsSince1970() {
    Column times =
        Column.of(
            "t",
            List.of(
                LocalDate.parse("1969-12-31"),
                Instant.parse("1969-12-31T00:00:00.5Z"),
                OffsetDateTime.parse("1969-12-31T02:00+02:00"),
                ZonedDateTime.parse("1969-12-31T09:00+09:00[Asia/Tokyo]"),
                Duration.ofMillis(-1500)));
    assertArrayEquals(new double[] {-86400, -86399.5, -86400, -86400, -1.5}, times.numbers());
  }

  @Test
  void textAndEnumsGetSortedLevels() {
    Column days = Column.of("day", Arrays.asList(DayOfWeek.MONDAY, null, "FRIDAY"));
    assertEquals(List.of("FRIDAY", "MONDAY"), days.feature().levels());
    assertEquals(Arrays.asList("MONDAY", null, "FRIDAY"), days.labels());
  }

  @Test
  void cellsThatWouldBeMisreadAreRefusedByColumn() {
    Stream.<List<?>>of(
            List.of(LocalDateTime.MIN),
            List.of("a", 1),
            List.of((1L << 53) + 1),
            List.of(BigInteger.TEN.pow(400)))
        .forEach(
            cells ->
                assertRefused(
                    InvalidArgumentException.class, "\"odd\"", () -> Column.of("odd", cells)));
    Feature feature = Feature.categorical("odd", List.of("a"));
    assertRefused(
        InvalidArgumentException.class, "\"b\"", () -> Column.ofLabels(feature, List.of("b")));
    assertRefused(
        InvalidArgumentException.class,
        "odd",
        () ->
            classifier()
                .fit(
                    Table.of(Column.ofCodes(feature, new int[] {1})),
                    Table.of(Column.of("y", List.of("a")))));
  }

  @Test
  void textThatCannotPassThroughIsRefused() {
    for (String level : List.of("ab\0c", "ab" + (char) 0xD83C)) {
      assertRefused(
          InvalidArgumentException.class,
          "\"ab\"",
          () -> roundTrip(Table.of(Column.of("a", List.of(level)))));
    }
  }

  @Test
  void unequalLengthsAreRefused() {
    Class<InvalidArgumentException> kind = InvalidArgumentException.class;
    assertRefused(kind, "row 1", () -> Table.ofRows(new double[][] {{1, 2}, {3}}));
    assertRefused(kind, "row 0", () -> Table.ofRows(new double[][] {{1, 2}}, "a"));
    assertRefused(kind, "\"short\"", () -> X.withColumns(Column.of("short", new int[1])));
    assertRefused(kind, "weights", () -> X.withWeights(new double[1]));
    assertRefused(kind, "groups", () -> X.withGroups(new int[1]));
    assertRefused(
        kind, "5 cells", () -> Table.ofMatrix(DoubleBuffer.allocate(5), Layout.ROW_MAJOR, 2));
    assertRefused(kind, "asDoubleBuffer", () -> Column.of("a", ByteBuffer.allocate(8)));
  }

  @Test
  void joinKeepsWeightsAndGroups() {
    Table weighted = Table.of(Column.of("a", new int[4])).withWeights(new double[] {9, 9, 1, 1});
    Table grouped = Table.of(Column.of("b", new int[4])).withGroups(new int[] {0, 0, 1, 1});
    Table joined = Table.join(List.of(grouped, weighted));
    assertEquals(weighted.weights, joined.weights);
    assertEquals(grouped.groups, joined.groups);
    assertRefused(
        InvalidArgumentException.class,
        "2 of the tables have weights",
        () -> Table.join(List.of(weighted, weighted)));
  }

  @Test
  void printsAligned() {
    Table table =
        Table.of(
            Column.of("n", new double[] {1.0 / 3, 100, GAP}),
            Column.of("city", new String[] {"Oslo", null, "Bonn"}));
    assertEquals(
        List.of(
            "3 x 2 table",
            "         n  city",
            "  0.333333  Oslo",
            "       100    NA",
            "        NA  Bonn"),
        table.toString().lines().toList());
  }

  private static DoubleBuffer direct(double[] cells, ByteOrder order, int offset) {
    ByteBuffer bytes = ByteBuffer.allocateDirect(cells.length * Double.BYTES + offset);
    return bytes.position(offset).order(order).asDoubleBuffer().put(cells).flip();
  }

  private static Table roundTrip(Table table) {
    try (Arena arena = new Arena()) {
      return NativeTables.read(NativeTables.lend(table, arena));
    }
  }
}
