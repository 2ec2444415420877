package rforest.spark;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static rforest.spark.Fixtures.COLOURS;
import static rforest.spark.Fixtures.accuracy;
import static rforest.spark.Fixtures.assertRefused;
import static rforest.spark.Fixtures.shapes;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.spark.ml.Pipeline;
import org.apache.spark.ml.PipelineModel;
import org.apache.spark.ml.PipelineStage;
import org.apache.spark.ml.classification.OneVsRest;
import org.apache.spark.ml.evaluation.RegressionEvaluator;
import org.apache.spark.ml.feature.StringIndexer;
import org.apache.spark.ml.param.Param;
import org.apache.spark.ml.param.ParamMap;
import org.apache.spark.ml.param.Params;
import org.apache.spark.ml.tuning.CrossValidator;
import org.apache.spark.ml.tuning.CrossValidatorModel;
import org.apache.spark.ml.tuning.ParamGridBuilder;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rforest.Forest;

class DropInTest {
  private static final Dataset<Row> DATA = shapes(shapes(300), 1);

  @TempDir Path folder;

  @Test
  void everyParameterOfMllibIsHereWithItsDefault() {
    assertHasParameters(
        new org.apache.spark.ml.classification.RandomForestClassifier(),
        new RandomForestClassifier());
    assertHasParameters(
        new org.apache.spark.ml.regression.RandomForestRegressor(), new RandomForestRegressor());
  }

  private static void assertHasParameters(Params theirs, Params ours) {
    Set<String> methods =
        Arrays.stream(ours.getClass().getMethods())
            .map(method -> method.getName().toLowerCase(Locale.ROOT))
            .collect(Collectors.toSet());
    for (Param<?> param : theirs.params()) {
      String name = param.name();
      assertTrue(methods.contains(("set" + name).toLowerCase(Locale.ROOT)), name);
      if (!name.equals("seed")) {
        assertEquals(theirs.getDefault(param), ours.getDefault(ours.getParam(name)), name);
      }
    }
  }

  @Test
  void badValuesAreRefusedWhenSet() {
    assertRefused("numTrees", () -> new RandomForestClassifier().setNumTrees(0));
    assertRefused("impurity", () -> new RandomForestRegressor().setImpurity("gini"));
    for (String strategy : List.of("half", "0", "1.5", "NaN")) {
      assertRefused(strategy, () -> new RandomForestRegressor().setFeatureSubsetStrategy(strategy));
    }
  }

  @Test
  void featureSubsetsRoundAsInMllib() {
    List<String> strategies = List.of("auto", "ALL", "log2", "onethird", "1", "1.0", "0.25", "99");
    assertEquals(
        List.of(8, 50, 6, 17, 1, 50, 13, 50),
        strategies.stream().map(strategy -> FeatureSubset.size(strategy, 50, 2, true)).toList());
    assertEquals(17, FeatureSubset.size("auto", 50, 2, false));
    assertEquals(50, FeatureSubset.size("auto", 50, 1, true));
  }

  @Test
  void pipelineIsSavedAndLoadedWithAnOrdinaryModelFile() throws IOException {
    Dataset<Row> data = DATA.selectExpr("features", "concat('kind ', int(label)) as kind");
    RandomForestClassifier classifier =
        new RandomForestClassifier().setImpurity("entropy").setThresholds(new double[] {1, 9, 1});
    StringIndexer indexer = new StringIndexer().setInputCol("kind").setOutputCol("label");
    PipelineModel model =
        new Pipeline().setStages(new PipelineStage[] {indexer, classifier}).fit(data);
    model.save(folder.resolve("model").toString());

    PipelineModel loaded = PipelineModel.load(folder.resolve("model").toString());
    assertEquals(model.transform(data).collectAsList(), loaded.transform(data).collectAsList());
    Path stage = folder.resolve("model/stages/1_" + classifier.uid());
    try (Forest forest = Forest.load(stage.resolve("model.rforest"))) {
      assertEquals("entropy", forest.parameters().get("criterion"));
      assertEquals(COLOURS, forest.features().get(1).levels());
      assertEquals(Set.of("kind 0", "kind 1", "kind 2"), Set.copyOf(forest.classes(0).labels()));
    }
    assertRefused(
        "holds a rforest.spark.RandomForestClassificationModel",
        () -> RandomForestRegressionModel.load(stage.toString()));
    Files.write(stage.resolve("model.rforest"), new byte[9]);
    assertThrows(Exception.class, () -> RandomForestClassificationModel.load(stage.toString()));
  }

  @Test
  void crossValidatorPicksTheBetterDepthAndIsSaved() throws IOException {
    RandomForestRegressor regressor = new RandomForestRegressor().setNumTrees(6);
    ParamMap[] grid =
        new ParamGridBuilder().addGrid(regressor.maxDepth(), new int[] {1, 6}).build();
    CrossValidatorModel model =
        new CrossValidator()
            .setEstimator(regressor)
            .setEstimatorParamMaps(grid)
            .setEvaluator(new RegressionEvaluator())
            .setNumFolds(2)
            .setParallelism(2)
            .fit(DATA);
    model.save(folder.resolve("model").toString());

    CrossValidatorModel loaded = CrossValidatorModel.load(folder.resolve("model").toString());
    RandomForestRegressionModel best = (RandomForestRegressionModel) loaded.bestModel();
    assertEquals(6, best.getMaxDepth());
    assertEquals(regressor.explainParams(), loaded.getEstimator().explainParams());
    assertArrayEquals(
        ((RandomForestRegressionModel) model.bestModel()).forest().toBytes(),
        best.forest().toBytes());
  }

  @Test
  void oneVsRestTakesTheClassifier() {
    OneVsRest wrapper =
        new OneVsRest().setClassifier(new RandomForestClassifier()).setWeightCol("weight");
    assertTrue(accuracy(wrapper.fit(DATA).transform(DATA)) > 0.9);
  }
}
