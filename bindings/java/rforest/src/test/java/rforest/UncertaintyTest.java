package rforest;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static rforest.Fixtures.AMOUNT;
import static rforest.Fixtures.AMOUNTS;
import static rforest.Fixtures.CLASSES;
import static rforest.Fixtures.ROWS;
import static rforest.Fixtures.X;
import static rforest.Fixtures.assertRefused;
import static rforest.Fixtures.classifier;
import static rforest.Fixtures.oneRow;
import static rforest.Fixtures.regressor;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class UncertaintyTest {
  private static final double[] TAILS = {0.1, 0.9};

  // Without "size", the amount is uniform over a range of 1 in each city.
  private final Table cities = Table.of(X.column("städte"));

  @Test
  void quantilesFollowTheSpreadOfTheTarget() {
    try (Forest forest = regressor().quantiles(true).fit(cities, AMOUNTS)) {
      Table quantiles = forest.uncertainty().quantiles(oneRow(0, "Oslo", 0), TAILS);
      assertEquals(List.of("0.1", "0.9"), quantiles.names());
      assertArrayEquals(TAILS, quantiles.row(0), 0.1);
    }
    try (Forest plain = regressor().fit(cities, AMOUNTS)) {
      assertRefused(
          ForestException.class, "quantiles", () -> plain.uncertainty().quantiles(cities, TAILS));
    }
  }

  @Test
  void intervalsHaveTheCoverageAsked() {
    try (Forest forest = regressor().quantiles(true).fit(cities, AMOUNTS)) {
      Table bounds = forest.uncertainty().interval(cities, 0.8);
      Column lower = bounds.column("lower");
      Column upper = bounds.column("upper");
      double covered =
          IntStream.range(0, ROWS)
              .filter(i -> lower.number(i) <= AMOUNT[i] && AMOUNT[i] <= upper.number(i))
              .count();
      assertEquals(0.8, covered / ROWS, 0.08);
    }
  }

  @Test
  void classSetsWidenWithCoverage() {
    try (Forest forest = classifier().fit(cities, CLASSES)) {
      Table wide = forest.uncertainty().classSet(cities, 0.99);
      assertEquals(List.of("no", "sí"), wide.names());
      assertTrue(members(wide) > members(forest.uncertainty().classSet(cities, 0.5)));
    }
  }

  private static double members(Table sets) {
    return Arrays.stream(sets.rows()).flatMapToDouble(Arrays::stream).sum();
  }
}
