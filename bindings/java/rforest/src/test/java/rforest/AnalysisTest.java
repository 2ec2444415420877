package rforest;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static rforest.Fixtures.AMOUNT;
import static rforest.Fixtures.ANSWER;
import static rforest.Fixtures.CITIES;
import static rforest.Fixtures.CITY;
import static rforest.Fixtures.CLASSES;
import static rforest.Fixtures.NOISE;
import static rforest.Fixtures.ROWS;
import static rforest.Fixtures.SIZE;
import static rforest.Fixtures.X;
import static rforest.Fixtures.assertRefused;
import static rforest.Fixtures.assertSameTable;
import static rforest.Fixtures.classifier;
import static rforest.Fixtures.oneRow;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class AnalysisTest {
  private final Forest forest = classifier().fit(X, CLASSES);

  @Test
  void outOfBagResultsAgree() {
    OutOfBag oob = forest.outOfBag();
    List<String> predicted = oob.predict(X, CLASSES).column(0).labels();
    double wrong =
        IntStream.range(0, ROWS).filter(i -> !ANSWER.get(i).equals(predicted.get(i))).count();
    assertEquals(wrong / ROWS, oob.error(), 1e-12);
    assertEquals(oob.error(), oob.curve().column("error").number(19), 1e-12);
    Table confusion = oob.confusion(0);
    assertEquals(wrong, confusion.column("sí").number(0) + confusion.column("no").number(1));
    assertEquals(List.of("no", "sí"), oob.predictProba(X, CLASSES).names());
    Table proximity = oob.proximity(X, CLASSES);
    assertArrayEquals(proximity.row(5), proximity.column(5).numbers());
    assertThrows(IndexOutOfBoundsException.class, () -> oob.confusion(-1));
  }

  @Test
  void everyImportancePutsSignalAboveNoise() {
    Importance importance = forest.importance();
    Table permutation = importance.permutation(X, CLASSES);
    assertTrue(permutation.names().contains("importance:sí"));
    for (Table table :
        List.of(importance.impurity(), permutation, importance.corrected(X, CLASSES))) {
      assertEquals(X.names(), table.column("feature").labels());
      double[] values = table.column("importance").numbers();
      assertTrue(values[0] > 3 * values[2], table::toString);
    }
  }

  @Test
  void proximityIsTheShareOfCommonLeaves() {
    double[][] leaves = forest.apply(X).rows();
    double[] expected =
        Arrays.stream(leaves)
            .mapToDouble(
                other ->
                    IntStream.range(0, 20).filter(t -> other[t] == leaves[0][t]).count() / 20.0)
            .toArray();
    Proximity proximity = forest.proximity();
    Table first = oneRow(SIZE[0], CITY.get(0), NOISE[0]);
    assertArrayEquals(expected, proximity.matrix(X).row(0), 1e-6);
    assertArrayEquals(expected, proximity.matrix(first, X).row(0), 1e-6);
    assertEquals(1, proximity.nearest(first, X, 1).column("proximity").number(0));

    Table nearest = proximity.nearest(X, 2);
    assertEquals(2 * ROWS, nearest.rowCount());
    assertEquals(
        Arrays.stream(expected).skip(1).max().orElseThrow(),
        nearest.column("proximity").number(0),
        1e-6);
    assertRefused(InvalidArgumentException.class, "k is -1", () -> proximity.nearest(X, -1));
  }

  @Test
  void mislabelledRowStandsOutFromItsClass() {
    int largest =
        IntStream.range(0, ROWS).reduce((a, b) -> AMOUNT[a] > AMOUNT[b] ? a : b).orElseThrow();
    String[] labels = ANSWER.toArray(String[]::new);
    labels[largest] = "no";
    double[] scores =
        forest
            .proximity()
            .outliers(X, Table.of(Column.of("answer", labels)))
            .column("outlier")
            .numbers();
    assertEquals(Arrays.stream(scores).max().orElseThrow(), scores[largest]);
  }

  @Test
  void unsupervisedForestNeedsNoTarget() {
    try (Forest alone = Forest.builder(Task.UNSUPERVISED).nEstimators(20).randomState(1).fit(X)) {
      assertEquals(List.of("real", "synthetic"), alone.byName().classes());
      assertEquals(List.of("dim1", "dim2"), alone.proximity().scaling(X, 2).names());
      assertEquals(ROWS, alone.proximity().outliers(X).rowCount());
      assertEquals(3, alone.importance().permutation(X, null).rowCount());
    }
  }

  @Test
  void tunerPicksTheBestOfTheValuesGiven() {
    Tuner tuner = classifier().tuner();
    for (Figure figure : Figure.values()) {
      Table tried = tuner.counts(3, 1).by(figure).tune(X, CLASSES);
      assertArrayEquals(new double[] {1, 3}, tried.column("max_features").numbers());
      assertEquals(1, Arrays.stream(tried.column("best").numbers()).sum());
    }
    assertArrayEquals(
        new double[] {3}, tuner.fractions(1).tune(X, CLASSES).column("max_features").numbers());
    assertTrue(tuner.tune(X, CLASSES).rowCount() > 1);
  }

  @Test
  void imputerFillsGapsAndKeepsTheRest() {
    double[] size = SIZE.clone();
    String[] city = CITY.toArray(String[]::new);
    size[0] = Double.NaN;
    city[1] = null;
    Table x =
        Table.of(Column.of("size", size), Column.of("städte", city), Column.of("amount", AMOUNT));
    Imputer imputer = classifier().imputeMethod(ImputeMethod.PREDICTIVE).imputeMaxIter(3).imputer();
    Imputation imputation = imputer.imputeWithRounds(x, CLASSES);
    assertEquals(1, imputation.rounds().column("round").number(0));
    assertSameTable(imputation.filled(), imputer.impute(x, CLASSES));
    for (Table filled :
        List.of(imputation.filled(), imputer.impute(x), imputer.imputeFrom(x, x, null))) {
      assertEquals(SIZE[0], filled.column("size").number(0), 0.25);
      assertTrue(CITIES.contains(filled.column("städte").label(1)));
      assertArrayEquals(x.row(2), filled.row(2));
    }
  }

  @Test
  void treeDrawsToTheDepthAsked() {
    Tree tree = forest.tree(0);
    assertTrue(tree.graphviz().contains("städte"));
    assertTrue(tree.graphviz(1).length() < tree.graphviz().length());
    assertThrows(IndexOutOfBoundsException.class, () -> forest.tree(20));
  }
}
