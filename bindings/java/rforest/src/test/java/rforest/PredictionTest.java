package rforest;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static rforest.Fixtures.AMOUNT;
import static rforest.Fixtures.AMOUNTS;
import static rforest.Fixtures.ANSWER;
import static rforest.Fixtures.CITY;
import static rforest.Fixtures.CLASSES;
import static rforest.Fixtures.NOISE;
import static rforest.Fixtures.SIZE;
import static rforest.Fixtures.X;
import static rforest.Fixtures.assertRefused;
import static rforest.Fixtures.assertSameTable;
import static rforest.Fixtures.classifier;
import static rforest.Fixtures.oneRow;
import static rforest.Fixtures.regressor;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PredictionTest {
  private final Forest forest = classifier().fit(X, CLASSES);

  @Test
  void describesWhatItWasFittedOn() {
    assertEquals(Task.CLASSIFICATION, forest.task());
    assertEquals(20, forest.treeCount());
    assertEquals(X.features(), forest.features());
    assertEquals(CLASSES.features(), forest.outputs());
    assertEquals(List.of("no", "sí"), forest.classes(0).labels());
  }

  @Test
  void formsOfPredictionAgree() {
    Table x = oneRow(0.58, "Oslo", 0.5);
    double[] shares = forest.predictProba(x).row(0);
    double votesForYes = Arrays.stream(forest.predictTrees(x).row(0)).average().orElseThrow();
    assertEquals(votesForYes, shares[1], 1e-6);
    assertEquals(Math.log(shares[0]), forest.predictLogProba(x).row(0)[0], 1e-12);
    assertEquals(shares[1] - shares[0], forest.decisionFunction(x).row(0)[1], 1e-12);
    int leaf = (int) forest.apply(x).row(0)[3];
    assertEquals(Double.NaN, forest.tree(3).nodes().column("left").number(leaf));
    assertEquals(ANSWER, forest.predict(X).column("answer").labels());
    assertEquals(1, forest.score(X, CLASSES).column("score").number(0));
  }

  @Test
  void levelsMatchByLabel() {
    Table expected = forest.predictProba(X);
    Feature reordered = Feature.categorical("städte", List.of("Zürich", "東京", "Oslo"));
    assertSameTable(
        expected,
        forest.predictProba(Table.of(X.column(0), Column.ofLabels(reordered, CITY), X.column(2))));
    for (int row = 0; row < 20; row++) {
      assertArrayEquals(
          expected.row(row),
          forest.predictProba(oneRow(SIZE[row], CITY.get(row), NOISE[row])).row(0));
    }
  }

  @Test
  void unseenLevelWarnsOrFails() {
    List<String> warnings = new ArrayList<>();
    Table x = oneRow(0.99, "Łódź", 0.5);
    assertEquals("sí", forest.predict(x, CallOption.onWarning(warnings::add)).column(0).label(0));
    assertEquals(1, warnings.size());
    assertTrue(warnings.get(0).contains("Łódź") && warnings.get(0).contains("städte"));
    assertRefused(ForestException.class, "Łódź", () -> forest.predict(x, UnseenLevels.ERROR));
  }

  @Test
  void columnsMatchByName() {
    Table shuffled = Table.of(X.column(2), Column.of("extra", AMOUNT), X.column(1), X.column(0));
    assertSameTable(forest.predictProba(X), forest.predictProba(shuffled));
    assertRefused(
        SchemaMismatchException.class,
        "städte",
        () -> forest.predict(Table.of(X.column(0), X.column(2))));
  }

  @Test
  void numbersAreNeverReadAsLevels() {
    assertRefused(
        SchemaMismatchException.class, "städte", () -> forest.predict(oneRow(0.5, 1, 0.5)));
    assertRefused(
        SchemaMismatchException.class, "städte", () -> forest.predict(Table.ofRows(X.rows())));
  }

  @Test
  void noRowsGiveNoRows() {
    Table none = Table.of(X.names().stream().map(name -> Column.of(name, List.of())).toList());
    assertEquals(List.of(), forest.predict(none).column("answer").labels());
  }

  @Test
  void predictsSeveralOutputs() {
    try (Forest both = regressor().fit(X, AMOUNTS.withColumns(Column.of("copy", SIZE)))) {
      Table predicted = both.predict(X);
      assertArrayEquals(AMOUNT, predicted.column("amount").numbers(), 0.3);
      assertArrayEquals(SIZE, predicted.column("copy").numbers(), 0.3);
    }
  }

  @Test
  void weightsAndGroupsReachTheFit() {
    double[] onlyYes = ANSWER.stream().mapToDouble(answer -> answer.equals("sí") ? 1 : 0).toArray();
    try (Forest weighted = classifier().fit(X.withWeights(onlyYes), CLASSES)) {
      assertFalse(weighted.predict(X).column(0).labels().contains("no"));
    }
    int[] byClass = Arrays.stream(onlyYes).mapToInt(yes -> (int) yes).toArray();
    try (Forest grouped = classifier().fit(X.withGroups(byClass), CLASSES)) {
      assertEquals(1, grouped.outOfBag().error());
    }
  }

  @Test
  void veryDeepTreeFitsOnSmallStack() throws Exception {
    Table x = Table.of(Column.of("x", IntStream.range(0, 200).toArray()));
    double[] y = IntStream.range(0, 200).mapToDouble(i -> Math.scalb(1.0, i)).toArray();
    FutureTask<Double> depth =
        new FutureTask<>(
            () -> {
              try (Forest deep =
                      regressor()
                          .nEstimators(1)
                          .bootstrap(false)
                          .oobScore(false)
                          .fit(x, Table.of(Column.of("y", y)));
                  Forest copy = Forest.fromBytes(deep.toBytes())) {
                assertArrayEquals(y, copy.predict(x).column(0).numbers());
                assertTrue(copy.tree(0).graphviz().startsWith("digraph"));
                return Arrays.stream(copy.tree(0).nodes().column("depth").numbers())
                    .max()
                    .orElseThrow();
              }
            });
    new Thread(null, depth, "small stack", 256 * 1024).start();
    assertTrue(depth.get() >= 90);
  }
}
