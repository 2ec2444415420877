package rforest.spark;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static rforest.spark.Fixtures.COLOURS;
import static rforest.spark.Fixtures.assertRefused;
import static rforest.spark.Fixtures.features;
import static rforest.spark.Fixtures.frame;
import static rforest.spark.Fixtures.nominal;
import static rforest.spark.Fixtures.numeric;
import static rforest.spark.Fixtures.row;
import static rforest.spark.Fixtures.shapes;
import static rforest.spark.Fixtures.spark;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.apache.spark.ml.attribute.AttributeGroup;
import org.apache.spark.ml.linalg.Vector;
import org.apache.spark.ml.linalg.Vectors;
import org.apache.spark.ml.param.ParamMap;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.junit.jupiter.api.Test;
import rforest.Column;
import rforest.Setting;
import rforest.Table;

class PredictionTest {
  private static final List<Row> ROWS = shapes(60);
  private static final Dataset<Row> DATA = shapes(ROWS, 2);
  private static final RandomForestClassificationModel MODEL =
      new RandomForestClassifier().fit(shapes(shapes(500), 2));

  private static Table asTable(Vector features) {
    return asTable(features, COLOURS.get((int) features.apply(1)));
  }

  private static Table asTable(Vector features, String colour) {
    return Table.of(
        Column.of("colour", List.of(colour)),
        Column.of("size", List.of(features.apply(0))),
        Column.of("noise", List.of(features.apply(2))),
        Column.of("a", List.of(0)),
        Column.of("b", List.of(0)),
        Column.of("c", List.of(0)));
  }

  private static List<Vector> probabilities(Dataset<Row> data) {
    return MODEL.transform(data).collectAsList().stream()
        .map(row -> row.<Vector>getAs("probability"))
        .toList();
  }

  @Test
  void columnsAreTheForestsAnswers() {
    RandomForestClassificationModel model = MODEL.copy(ParamMap.empty()).setLeafCol("leaves");
    for (Row row : model.transform(DATA).collectAsList()) {
      Table x = asTable(features(row));
      double[] shares = model.forest().predictProba(x).row(0);
      assertArrayEquals(shares, row.<Vector>getAs("probability").toArray());
      assertArrayEquals(
          Arrays.stream(shares).map(share -> 20 * share).toArray(),
          row.<Vector>getAs("rawPrediction").toArray());
      assertEquals(model.forest().predict(x).row(0)[0], row.<Double>getAs("prediction"));
      assertArrayEquals(model.forest().apply(x).row(0), row.<Vector>getAs("leaves").toArray());
      assertEquals(row.getAs("rawPrediction"), model.predictRaw(features(row).toSparse()));
    }
  }

  @Test
  void regressionSpansSeveralBatches() {
    RandomForestRegressionModel model = new RandomForestRegressor().fit(DATA);
    List<Row> rows = model.transform(shapes(shapes(17_000), 1)).collectAsList();
    assertEquals(17_000, rows.size());
    for (int i = 0; i < rows.size(); i += 500) {
      double expected = model.forest().predict(asTable(features(rows.get(i)))).row(0)[0];
      assertEquals(expected, rows.get(i).<Double>getAs("prediction"));
      assertEquals(expected, model.predict(features(rows.get(i))));
    }
  }

  @Test
  void thresholdsDivideTheProbabilities() {
    RandomForestClassificationModel model =
        MODEL.copy(ParamMap.empty()).setThresholds(new double[] {0.01, 1, 1});
    int changed = 0;
    for (Row row : model.transform(shapes(shapes(400), 2)).collectAsList()) {
      double[] shares = row.<Vector>getAs("probability").toArray();
      int expected = Vectors.dense(shares[0] / 0.01, shares[1], shares[2]).argmax();
      assertEquals(expected, row.<Double>getAs("prediction"));
      changed += expected == MODEL.predict(features(row)) ? 0 : 1;
    }
    assertTrue(changed > 0);
  }

  @Test
  void otherColumnsPassThroughWithTheirMetadata() {
    Dataset<Row> data =
        DATA.selectExpr("*", "date'1500-03-01' as `a.b`", "map('k', 1.50) as m", "label as weight");
    RandomForestClassificationModel model = MODEL.copy(ParamMap.empty()).setRawPredictionCol("");
    Dataset<Row> result = model.transform(data);
    assertEquals(data.collectAsList(), result.drop("probability", "prediction").collectAsList());
    assertEquals(data.schema().apply("features"), result.schema().apply("features"));
    assertEquals(3, AttributeGroup.fromStructField(result.schema().apply("probability")).size());
  }

  @Test
  void featuresAndLevelsInAnotherOrderAreMatchedByName() {
    List<String> reversed = new ArrayList<>(COLOURS);
    Collections.reverse(reversed);
    List<Row> rows =
        ROWS.stream()
            .map(Fixtures::features)
            .map(v -> row(0, 3 - v.apply(1), v.apply(2), v.apply(0), 0, 0, 0))
            .toList();
    Dataset<Row> reordered =
        frame(
            rows,
            1,
            nominal("colour", reversed),
            numeric("noise"),
            numeric("size"),
            numeric("a"),
            numeric("b"),
            numeric("c"));
    List<Vector> expected = probabilities(DATA);
    assertEquals(expected, probabilities(reordered));
    assertEquals(expected, probabilities(frame(ROWS, 1)));
  }

  @Test
  void indexPastTheLevelsIsAnUnseenLevel() {
    Vector features = Vectors.dense(1, 9, 0, 0, 0, 0);
    assertArrayEquals(
        MODEL.forest().predictProba(asTable(features, "pink")).row(0),
        MODEL.predictProbability(features).toArray(),
        1e-6);
  }

  @Test
  void vectorOfAnotherSizeIsRefused() {
    assertRefused("has 2 features, but the model has 6", () -> MODEL.predict(Vectors.dense(1, 2)));
  }

  @Test
  void importancesFollowTheVector() {
    double[] shares = MODEL.featureImportances().toArray();
    assertEquals(1, Arrays.stream(shares).sum(), 1e-9);
    assertTrue(shares[0] > 0.15 && shares[1] > 0.15 && shares[2] < 0.05, Arrays.toString(shares));
  }

  @Test
  void forestIsBroadcastOnce() {
    SharedForest forest = new SharedForest(MODEL.forest().toBytes());
    assertSame(forest.broadcast(spark().sparkContext()), forest.broadcast(spark().sparkContext()));
  }

  @Test
  void taskUsesOnlyItsOwnCpus() {
    List<String> threads =
        DATA.javaRDD().map(row -> ((Setting) Cluster.callOptions()[0]).value()).take(1);
    assertEquals(List.of("1"), threads);
  }
}
