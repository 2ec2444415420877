package rforest;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static rforest.Fixtures.AMOUNTS;
import static rforest.Fixtures.ANSWER;
import static rforest.Fixtures.CLASSES;
import static rforest.Fixtures.ROWS;
import static rforest.Fixtures.X;
import static rforest.Fixtures.assertRefused;
import static rforest.Fixtures.assertSameTable;
import static rforest.Fixtures.classifier;
import static rforest.Fixtures.regressor;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;

class ParametersTest {
  @Test
  void libraryAcceptsEveryEnumConstant() {
    assertAccepted("sampling", ForestBuilder::sampling, Sampling.values());
    assertAccepted("max_features", ForestBuilder::maxFeatures, MaxFeatures.values());
    assertAccepted("split_search", ForestBuilder::splitSearch, SplitSearch.values());
    assertAccepted("class_weight", ForestBuilder::classWeight, ClassWeight.values());
    assertAccepted("impute_method", ForestBuilder::imputeMethod, ImputeMethod.values());
    assertAccepted("voting", ForestBuilder::voting, Voting.values());
    assertAccepted("unseen_levels", ForestBuilder::unseenLevels, UnseenLevels.values());
    assertAccepted(
        "criterion", ForestBuilder::criterion, new Criterion[] {Criterion.GINI, Criterion.ENTROPY});
    try (Forest forest = regressor().criterion(Criterion.SQUARED_ERROR).fit(X, AMOUNTS)) {
      assertEquals("squared_error", forest.parameters().get("criterion"));
    }
  }

  @Test
  void numbersArriveExactly() {
    for (double value : new double[] {0.1 + 0.2, 1e-300, Math.nextUp(1e-5), 1.25e7}) {
      assertEquals(
          value,
          Double.parseDouble(
              reported(classifier().minImpurityDecrease(value), "min_impurity_decrease")));
    }
    assertEquals("18446744073709551615", reported(classifier().randomState(-1), "random_state"));
  }

  @Test
  void sampleFractionOfOneIsEveryRow() {
    assertEquals(ROWS, rowsAtRoot(classifier().maxSamplesFraction(1)));
    assertEquals(ROWS / 2, rowsAtRoot(classifier().maxSamplesFraction(0.5)));
    assertEquals(2, rowsAtRoot(classifier().maxSamplesCount(2)));
    assertRefused(
        InvalidArgumentException.class,
        "maxSamplesFraction",
        () -> classifier().maxSamplesCount(1));
  }

  @Test
  void samplesGoByClass() {
    assertEquals(32, rowsAtRoot(classifier().maxSamplesCount(Map.of("sí", 2, "no", 30))));
    assertRefused(
        InvalidArgumentException.class,
        "count 1",
        () -> classifier().maxSamplesCount(Map.of("sí", 1)));
    assertEquals(ROWS, rowsAtRoot(classifier().maxSamplesFraction(Map.of("sí", 1.0, "no", 1.0))));
  }

  @Test
  void featureCountOfOneIsNotFractionOfOne() {
    double[][] all = probabilities(classifier().maxFeatures(MaxFeatures.ALL));
    assertArrayEquals(all, probabilities(classifier().maxFeaturesFraction(1)));
    assertFalse(Arrays.deepEquals(all, probabilities(classifier().maxFeaturesCount(1))));
    assertRefused(
        InvalidArgumentException.class, "max_features", () -> classifier().maxFeaturesFraction(2));
  }

  @Test
  void leafFractionOfOneIsNotReadAsOneRow() {
    assertRefused(
        InvalidArgumentException.class,
        "min_samples_leaf",
        () -> classifier().minSamplesLeafFraction(1));
    assertEquals("0.25", reported(classifier().minSamplesLeafFraction(0.25), "min_samples_leaf"));
  }

  @Test
  void labelsThatNeedEscapingSurviveJson() {
    String odd = "a \"b\" \\ <é>\n🌲";
    Table y = Table.of(Column.of("y", ANSWER.stream().map(a -> a.equals("sí") ? odd : a).toList()));
    try (Forest forest = classifier().maxDepth(1).cutoff(Map.of(odd, 1e-9, "no", 1.0)).fit(X, y)) {
      assertEquals(List.of(odd), forest.predict(X).column(0).labels().stream().distinct().toList());
    }
  }

  @Test
  void settingHoldsForOneCallOrForCopy() {
    Setting eager = Setting.cutoff(Map.of("sí", 0.01, "no", 0.99));
    try (Forest forest = classifier().nJobs(1).fit(X, CLASSES);
        Forest copy = forest.with(eager)) {
      assertSameTable(forest.predict(X, eager), copy.predict(X));
      assertNotEquals(forest.predict(X).column(0).labels(), copy.predict(X).column(0).labels());
      assertEquals("1", copy.parameters().get("n_jobs"));
      assertRefused(
          InvalidArgumentException.class,
          "max_depth",
          () -> forest.with(Setting.of("max_depth", "2")));
    }
  }

  @Test
  void toBuilderRepeatsFitWhoseSeedWasDrawn() {
    try (Forest first = Forest.builder(Task.REGRESSION).nEstimators(5).maxDepth(4).fit(X, AMOUNTS);
        Forest second = first.toBuilder().fit(X, AMOUNTS)) {
      assertSameTable(first.predict(X), second.predict(X));
    }
  }

  @Test
  void badValuesNameTheirParameter() {
    assertRefused(
        InvalidArgumentException.class,
        "n_estimators",
        () -> classifier().nEstimators(-1).fit(X, CLASSES));
    assertRefused(
        InvalidArgumentException.class,
        "max_depth",
        () -> classifier().set("max_dept", "3").fit(X, CLASSES));
    assertRefused(
        InvalidArgumentException.class,
        "cutoff",
        () -> classifier().cutoff(Map.of("sí", Double.NaN)).fit(X, CLASSES));
  }

  private static <E extends Enum<E>> void assertAccepted(
      String parameter, BiFunction<ForestBuilder, E, ForestBuilder> setter, E[] constants) {
    for (E constant : constants) {
      assertEquals(
          ParameterText.word(constant), reported(setter.apply(classifier(), constant), parameter));
    }
  }

  private static String reported(ForestBuilder builder, String parameter) {
    try (Forest forest = builder.fit(X, CLASSES)) {
      return forest.parameters().get(parameter);
    }
  }

  private static double rowsAtRoot(ForestBuilder builder) {
    try (Forest forest = builder.bootstrap(false).oobScore(false).fit(X, CLASSES)) {
      return forest.tree(0).nodes().column("n_rows").number(0);
    }
  }

  private static double[][] probabilities(ForestBuilder builder) {
    try (Forest forest = builder.fit(X, CLASSES)) {
      return forest.predictProba(X).rows();
    }
  }
}
