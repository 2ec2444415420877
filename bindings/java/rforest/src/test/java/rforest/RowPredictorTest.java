package rforest;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static rforest.Fixtures.AMOUNTS;
import static rforest.Fixtures.ANSWER;
import static rforest.Fixtures.CITIES;
import static rforest.Fixtures.CITY;
import static rforest.Fixtures.CLASSES;
import static rforest.Fixtures.NOISE;
import static rforest.Fixtures.ROWS;
import static rforest.Fixtures.SIZE;
import static rforest.Fixtures.X;
import static rforest.Fixtures.assertRefused;
import static rforest.Fixtures.classifier;
import static rforest.Fixtures.oneRow;
import static rforest.Fixtures.regressor;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RowPredictorTest {
  private static final List<String> MY_CITIES = List.of("東京", "Łódź", "Oslo", "Zürich", " OSLO");
  private static final List<Feature> LAYOUT =
      List.of(
          Feature.numeric("noise"),
          Feature.numeric("extra"),
          Feature.categorical("städte", MY_CITIES),
          Feature.numeric("size"));

  private final Forest forest = classifier().fit(X, CLASSES);
  private final List<String> warnings = new ArrayList<>();
  private final RowPredictor<Map<String, ?>> byName = forest.byName().onWarning(warnings::add);
  private final RowPredictor<double[]> byPosition =
      forest.byPosition(LAYOUT).onWarning(warnings::add);

  @Test
  void rowScoresTheSameAloneAsInBatchFromManyThreads() {
    Table shares = forest.predictProba(X);
    Column labels = forest.predict(X).column(0);
    IntStream.range(0, ROWS)
        .parallel()
        .forEach(
            i -> {
              Map<String, ?> named = named(SIZE[i], CITY.get(i), NOISE[i]);
              double[] positional = {NOISE[i], -1, MY_CITIES.indexOf(CITY.get(i)), SIZE[i]};
              assertArrayEquals(shares.row(i), byName.probabilities(named));
              assertArrayEquals(shares.row(i), byPosition.probabilities(positional));
              assertEquals(labels.label(i), byName.label(named));
              assertEquals(labels.label(i), byPosition.label(positional));
            });
  }

  @Test
  void unseenLooseAndMissingLevelsAreTreatedAsInBatch() {
    assertAsInBatch(" OSLO", 4);
    assertAsInBatch(null, Double.NaN);
    assertEquals(List.of(), warnings);
    assertAsInBatch("Łódź", 1);
    assertEquals(2, warnings.size());
    try (Forest strict = forest.with(UnseenLevels.ERROR)) {
      assertRefused(
          ForestException.class,
          "Łódź",
          () -> strict.byPosition(LAYOUT).label(new double[] {0, 0, 1, 0}));
    }
  }

  @Test
  void retrainedModelWithOtherOrdersIsNotMisread() {
    Column cities =
        Column.ofLabels(
            Feature.categorical("städte", List.of("Bonn", "東京", "Zürich", "Oslo")), CITY);
    Column answers = Column.ofLabels(Feature.categorical("answer", List.of("sí", "no")), ANSWER);
    try (Forest retrained =
        classifier().fit(Table.of(cities, X.column("size")), Table.of(answers))) {
      for (Forest model : List.of(forest, retrained)) {
        RowPredictor<double[]> yes = model.byPosition(LAYOUT).withClasses(List.of("sí"));
        assertEquals(List.of("sí"), yes.classes());
        assertTrue(yes.probabilities(new double[] {0.5, 0, 0, 0.4})[0] > 0.7);
        assertTrue(yes.probabilities(new double[] {0.5, 0, 2, 0.4})[0] < 0.3);
        assertEquals("sí", yes.label(new double[] {0.5, 0, 0, 0.4}));
        assertThrows(IllegalStateException.class, () -> yes.numbers(new double[4]));
      }
    }
    assertRefused(
        SchemaMismatchException.class, "maybe", () -> byName.withClasses(List.of("maybe")));
  }

  @Test
  void severalOutputsGiveLabelsOrNumbers() {
    Table x = Table.of(Column.of("a", new int[] {0, 1}));
    Column cylinders = Column.of("cylinders", new int[] {4, 8});
    Table mixed = Table.of(Column.of("fuel", List.of("gas", "oil")), cylinders);
    try (Forest classes = classifier().bootstrap(false).fit(x, mixed);
        Forest numbers = regressor().bootstrap(false).fit(x, x.withColumns(cylinders))) {
      assertEquals(List.of("oil", "8"), classes.byName().labels(Map.of("a", 1)));
      assertArrayEquals(new double[] {1, 8}, numbers.byName().numbers(Map.of("a", 1)));
    }
  }

  @Test
  void partlyNamedModelIsBoundByPosition() {
    int[] rising = {0, 1};
    Table x = Table.of(Column.of("a", rising), Column.of("", new int[2]), Column.of("", rising));
    try (Forest model = regressor().bootstrap(false).fit(x, Table.of(Column.of("y", rising)))) {
      List<Feature> layout = model.features();
      assertEquals(1, model.byPosition(layout).number(new double[] {1, 0, 1}));
      List<Feature> moved = List.of(layout.get(1), layout.get(0), layout.get(2));
      assertRefused(SchemaMismatchException.class, "index 0", () -> model.byPosition(moved));
    }
  }

  @Test
  void plainTextServesForOrderedColumn() {
    Column ranked = Column.ofLabels(Feature.ordered("städte", CITIES), CITY);
    try (Forest ordered = classifier().fit(Table.of(X.column(0), ranked, X.column(2)), CLASSES)) {
      double[] expected = ordered.predictProba(oneRow(0.45, "Oslo", 0.5)).row(0);
      assertArrayEquals(expected, ordered.byName().probabilities(named(0.45, "oslo", 0.5)));
      assertArrayEquals(
          expected, ordered.byPosition(LAYOUT).probabilities(new double[] {0.5, 0, 2, 0.45}));
    }
  }

  @Test
  void badRowsAreRefusedByColumn() {
    assertRefused(
        SchemaMismatchException.class,
        "noise",
        () -> byName.label(Map.of("size", 1, "städte", "Oslo")));
    assertRefused(SchemaMismatchException.class, "städte", () -> byName.label(named(0.5, 1, 0.5)));
    assertRefused(
        SchemaMismatchException.class, "size", () -> byName.label(named("0.5", "Oslo", 0.5)));
    assertRefused(SchemaMismatchException.class, "3 values", () -> byPosition.label(new double[3]));
    for (double code : new double[] {-1, 0.5, 5}) {
      assertRefused(
          InvalidArgumentException.class,
          "städte",
          () -> byPosition.label(new double[] {0, 0, code, 0}));
    }
  }

  @Test
  void badLayoutsAreRefusedWhenBound() {
    assertRefused(
        SchemaMismatchException.class, "size", () -> forest.byPosition(LAYOUT.subList(0, 3)));
    assertRefused(
        SchemaMismatchException.class,
        "städte",
        () -> forest.byPosition(X.names().stream().map(Feature::numeric).toList()));
    assertRefused(
        InvalidArgumentException.class,
        "twice",
        () -> forest.byPosition(List.of(LAYOUT.get(0), LAYOUT.get(0))));
  }

  @Test
  void modelWithoutNamesIsBoundByPosition() {
    Table x = Table.ofRows(Table.of(X.column("size"), X.column("noise")).rows());
    try (Forest unnamed = regressor().fit(x, AMOUNTS)) {
      RowPredictor<double[]> predictor = unnamed.byPosition(LAYOUT.subList(0, 2));
      assertEquals(unnamed.predict(x).column(0).number(7), predictor.number(x.row(7)));
      assertRefused(SchemaMismatchException.class, "byPosition", unnamed::byName);
      assertRefused(SchemaMismatchException.class, "2 columns", () -> unnamed.byPosition(LAYOUT));
      assertThrows(IllegalStateException.class, () -> predictor.label(x.row(7)));
      assertThrows(ForestException.class, () -> predictor.probabilities(x.row(7)));
    }
  }

  @Test
  void numericClassesAndDatesWork() {
    LocalDate day = LocalDate.of(2018, 1, 30);
    Table x = Table.of(Column.of("day", List.of(day, day.plusDays(1))));
    try (Forest dated =
        classifier().bootstrap(false).fit(x, Table.of(Column.of("y", new int[] {8, 4})))) {
      assertEquals(8, dated.byName().number(Map.of("day", day)));
      assertEquals(4, dated.byName().number(Map.of("day", day.plusDays(1))));
      assertEquals(List.of("4", "8"), dated.byName().classes());
    }
    assertThrows(IllegalStateException.class, () -> byName.number(named(0.5, "Oslo", 0.5)));
  }

  private void assertAsInBatch(String city, double code) {
    double[] expected =
        forest.predictProba(oneRow(0.45, city, 0.5), CallOption.onWarning(warning -> {})).row(0);
    assertArrayEquals(expected, byName.probabilities(named(0.45, city, 0.5)));
    assertArrayEquals(expected, byPosition.probabilities(new double[] {0.5, 0, code, 0.45}));
  }

  private static Map<String, ?> named(Object size, Object city, Object noise) {
    Map<String, Object> row =
        new HashMap<>(Map.of("size", size, "noise", noise, "extra", "ignored"));
    row.put("städte", city);
    return row;
  }
}
