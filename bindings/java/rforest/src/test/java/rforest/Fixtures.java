package rforest;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.function.Executable;

/** Seeded data in which "size" and "städte" decide the targets and "noise" does not. */
final class Fixtures {
  static final int ROWS = 300;
  static final List<String> CITIES = List.of("Oslo", "Zürich", "東京");
  static final double[] SIZE = new Random(1).doubles(ROWS).toArray();
  static final double[] NOISE = new Random(2).doubles(ROWS).toArray();
  static final List<String> CITY = new Random(3).ints(ROWS, 0, 3).mapToObj(CITIES::get).toList();
  static final double[] AMOUNT =
      IntStream.range(0, ROWS)
          .mapToDouble(i -> SIZE[i] + (CITY.get(i).equals("東京") ? 0.4 : 0))
          .toArray();
  static final List<String> ANSWER =
      IntStream.range(0, ROWS).mapToObj(i -> AMOUNT[i] > 0.6 ? "sí" : "no").toList();

  static final Table X =
      Table.of(Column.of("size", SIZE), Column.of("städte", CITY), Column.of("noise", NOISE));
  static final Table CLASSES = Table.of(Column.of("answer", ANSWER));
  static final Table AMOUNTS = Table.of(Column.of("amount", AMOUNT));

  private Fixtures() {}

  static ForestBuilder classifier() {
    return Forest.builder(Task.CLASSIFICATION).nEstimators(20).randomState(1);
  }

  static ForestBuilder regressor() {
    return Forest.builder(Task.REGRESSION).nEstimators(20).randomState(1);
  }

  static Table oneRow(double size, Object city, double noise) {
    return Table.of(
        Column.of("size", new double[] {size}),
        Column.of("städte", new Object[] {city}),
        Column.of("noise", new double[] {noise}));
  }

  static void assertSameTable(Table expected, Table actual) {
    assertEquals(expected.features(), actual.features());
    assertArrayEquals(expected.rows(), actual.rows());
  }

  static void assertRefused(Class<? extends Throwable> kind, String mention, Executable call) {
    String message = assertThrows(kind, call).getMessage();
    assertTrue(message.contains(mention), message);
  }
}
