package rforest;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static rforest.Fixtures.AMOUNTS;
import static rforest.Fixtures.CITIES;
import static rforest.Fixtures.X;
import static rforest.Fixtures.assertRefused;
import static rforest.Fixtures.assertSameTable;
import static rforest.Fixtures.regressor;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ExplanationTest {
  private final Forest forest = regressor().fit(X, AMOUNTS);

  @Test
  void shapValuesAddUpToThePrediction() {
    Table shap = forest.explanation().shap(X);
    assertEquals(
        List.of("amount:size", "amount:städte", "amount:noise", "amount:(base)"), shap.names());
    double[] sums =
        Arrays.stream(shap.rows()).mapToDouble(row -> Arrays.stream(row).sum()).toArray();
    assertArrayEquals(forest.predict(X).column(0).numbers(), sums, 1e-6);
  }

  @Test
  void partialDependenceGoesByNameOrPosition() {
    Explanation explanation = forest.explanation();
    Table byCity = explanation.partialDependence(X, List.of("städte"), 0);
    assertEquals(CITIES, byCity.column("städte").labels());
    double[] means = byCity.column("value:amount").numbers();
    assertEquals(0.4, means[2] - means[0], 0.1);

    Table pair = explanation.partialDependence(X, List.of("städte", "size"), 4);
    assertEquals(3 * 4, pair.rowCount());
    assertSameTable(pair, explanation.partialDependence(X, new int[] {1, 0}, 4));
    assertRefused(
        InvalidArgumentException.class,
        "absent",
        () -> explanation.partialDependence(X, List.of("absent"), 0));
  }

  @Test
  void monotoneConstraintsHoldInTheDirectionGiven() {
    Map<String, Monotonic> directions =
        Map.of("size", Monotonic.INCREASING, "noise", Monotonic.DECREASING);
    // With every feature on offer, no early split on the noise narrows what size may predict.
    ForestBuilder builder = regressor().maxFeaturesFraction(1).monotonicCst(directions);
    try (Forest constrained = builder.fit(X, AMOUNTS)) {
      double[] bySize = curve(constrained, "size");
      double[] byNoise = curve(constrained, "noise");
      for (int i = 1; i < bySize.length; i++) {
        assertTrue(bySize[i] >= bySize[i - 1], Arrays.toString(bySize));
        assertTrue(byNoise[i] <= byNoise[i - 1], Arrays.toString(byNoise));
      }
      assertTrue(bySize[bySize.length - 1] - bySize[0] > 0.5);
    }
  }

  private static double[] curve(Forest model, String feature) {
    return model.explanation().partialDependence(X, List.of(feature), 0).column(1).numbers();
  }
}
