package rforest.spark;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static rforest.spark.Fixtures.COLOURS;
import static rforest.spark.Fixtures.accuracy;
import static rforest.spark.Fixtures.assertRefused;
import static rforest.spark.Fixtures.features;
import static rforest.spark.Fixtures.frame;
import static rforest.spark.Fixtures.generate;
import static rforest.spark.Fixtures.nominal;
import static rforest.spark.Fixtures.row;
import static rforest.spark.Fixtures.shapes;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.spark.ml.attribute.Attribute;
import org.apache.spark.ml.linalg.Vectors;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.junit.jupiter.api.Test;
import rforest.Column;
import rforest.Feature;
import rforest.Forest;
import rforest.ForestBuilder;
import rforest.ForestException;
import rforest.Kind;
import rforest.Table;
import rforest.Task;

class WholeDataTest {
  private static final long SEED = 7;
  private static final List<Row> ROWS = shapes(400);
  private static final List<Row> ORDERED =
      ROWS.stream()
          .sorted(
              Comparator.comparingLong(
                  row -> RowHash.of(SEED, features(row), row.getDouble(1), row.getDouble(2))))
          .toList();

  private static RandomForestClassifier classifier() {
    return new RandomForestClassifier().setNumTrees(11).setSeed(SEED).setWeightCol("weight");
  }

  private static Column feature(String name, int position) {
    return Column.of(name, ORDERED.stream().map(row -> features(row).apply(position)).toList());
  }

  private static byte[] fitOnOneMachine(ForestBuilder builder, Column y) {
    int[] colours = ORDERED.stream().mapToInt(row -> (int) features(row).apply(1)).toArray();
    Table x =
        Table.of(
                feature("size", 0),
                Column.ofCodes(Feature.categorical("colour", COLOURS), colours),
                feature("noise", 2),
                feature("a", 3),
                feature("b", 4),
                feature("c", 5))
            .withWeights(ORDERED.stream().mapToDouble(row -> row.getDouble(2)).toArray());
    try (Forest forest = builder.randomState(SEED).oobScore(true).fit(x, Table.of(y))) {
      return forest.toBytes();
    }
  }

  @Test
  void classifierIsTheForestOfOneMachine() {
    ForestBuilder builder =
        Forest.builder(Task.CLASSIFICATION).nEstimators(11).maxDepth(5).maxFeaturesCount(3);
    Column y = Column.of("label", ORDERED.stream().map(r -> "" + (int) r.getDouble(1)).toList());
    Forest forest = classifier().fit(shapes(ROWS, 2)).forest();
    assertArrayEquals(fitOnOneMachine(builder, y), forest.toBytes());
    assertEquals(0.1, forest.outOfBag().error(), 0.06);
  }

  @Test
  void regressorIsTheForestOfOneMachine() {
    Column y = Column.of("label", ORDERED.stream().mapToDouble(row -> row.getDouble(1)).toArray());
    for (int trees : new int[] {1, 5}) {
      ForestBuilder builder =
          Forest.builder(Task.REGRESSION)
              .nEstimators(trees)
              .maxDepth(40)
              .maxFeaturesCount(4)
              .minSamplesLeafCount(2)
              .minWeightFractionLeaf(0.01)
              .minImpurityDecrease(1e-4)
              .bootstrap(false)
              .maxSamplesFraction(0.7);
      RandomForestRegressor regressor =
          new RandomForestRegressor()
              .setSeed(SEED)
              .setWeightCol("weight")
              .setNumTrees(trees)
              .setMaxDepth(40)
              .setFeatureSubsetStrategy("0.6")
              .setMinInstancesPerNode(2)
              .setMinWeightFractionPerNode(0.01)
              .setMinInfoGain(1e-4)
              .setBootstrap(false)
              .setSubsamplingRate(0.7);
      assertArrayEquals(
          fitOnOneMachine(builder, y), regressor.fit(shapes(ROWS, 2)).forest().toBytes());
    }
  }

  @Test
  void orderPartitionsSparsenessAndAbsentRowsChangeNothing() {
    List<Row> others = new ArrayList<>();
    ROWS.forEach(r -> others.add(RowFactory.create(features(r).toSparse(), r.get(1), r.get(2))));
    others.add(RowFactory.create(features(ROWS.get(0)), 9.0, 0.0));
    Collections.shuffle(others, new Random(1));
    for (int shards : new int[] {1, 3}) {
      RandomForestClassifier classifier = classifier().setNumShards(shards);
      byte[] model = classifier.fit(shapes(ROWS, 1)).forest().toBytes();
      assertArrayEquals(model, classifier.fit(shapes(others, 4)).forest().toBytes());
    }
  }

  @Test
  void rowsWhoseHashesStartAlikeAreStillOrdered() {
    // About ten pairs among so many share the half of the hash that is sorted first.
    List<Example> rows =
        IntStream.range(0, 300_000).mapToObj(i -> new Example(0, Vectors.dense(i), 0, 1)).toList();
    int[] places = ShardFit.places(rows);
    long[] hashes = new long[places.length];
    IntStream.range(0, places.length).forEach(i -> hashes[places[i]] = rows.get(i).hash);
    assertArrayEquals(rows.stream().mapToLong(row -> row.hash).sorted().toArray(), hashes);
  }

  @Test
  void anotherSeedGivesAnotherOrder() {
    long[] hashes =
        ORDERED.stream()
            .mapToLong(row -> RowHash.of(8, features(row), row.getDouble(1), row.getDouble(2)))
            .toArray();
    assertFalse(Arrays.equals(hashes, Arrays.stream(hashes).sorted().toArray()));
  }

  @Test
  void vectorsTooWideToBeDenseAreFittedAndPredicted() {
    int width = 200_000; // 8 GB as dense rows, in a heap of 2
    Dataset<Row> data =
        frame(
            generate(
                5000,
                (i, random) ->
                    row(
                        i % 2,
                        Vectors.sparse(
                            width,
                            new int[] {i % 2, 2 + random.nextInt(width - 2)},
                            new double[] {1, 1}))),
            1);
    RandomForestClassificationModel model = classifier().setNumTrees(1).fit(data);
    assertEquals(1, accuracy(model.transform(data)));
    assertEquals(width, model.numFeatures());
  }

  @Test
  void manyCategoricalFeaturesLeaveSparseVectorsSparse() {
    Attribute[] attributes =
        IntStream.range(0, 300)
            .mapToObj(i -> nominal("f" + i, i == 299 ? COLOURS : List.of("no", "yes")))
            .toArray(Attribute[]::new);
    List<Row> rows =
        generate(50, (i, r) -> row(i % 2, Vectors.sparse(300, new int[] {i}, new double[] {1})));
    List<Feature> features = classifier().fit(frame(rows, 1, attributes)).forest().features();
    assertEquals(20, features.stream().filter(f -> f.kind() == Kind.CATEGORICAL).count());
    assertEquals(COLOURS, features.get(299).levels());
  }

  @Test
  void depthZeroGivesLoneLeaves() {
    Forest forest = classifier().setMaxDepth(0).setBootstrap(false).fit(shapes(ROWS, 1)).forest();
    assertEquals(1, forest.tree(0).nodes().rowCount());
  }

  @Test
  void outOfBagFiguresCanBeSkipped() {
    Forest forest = classifier().setOobScore(false).fit(shapes(ROWS, 1)).forest();
    assertThrows(ForestException.class, () -> forest.outOfBag().error());
  }

  @Test
  void badRowsAreRefusedByName() {
    assertFitRefused("\"label\" holds 0.5", row(0.5, 1));
    assertFitRefused("\"label\" holds 1.0E9", row(1e9, 1));
    assertFitRefused("\"label\" holds null", RowFactory.create(Vectors.dense(1), null, 1.0));
    assertFitRefused("\"weight\" holds -1.0", RowFactory.create(Vectors.dense(1), 0.0, -1.0));
    assertFitRefused("\"features\" holds null", RowFactory.create(null, 0.0, 1.0));
    assertFitRefused("differ in size: 1 and 2", row(0, 1), row(1, 1, 2));
    assertFitRefused("no training rows");
    assertRefused(
        "feature \"colour\" is categorical, but 4.0",
        () -> classifier().fit(frame(List.of(row(0, 4)), 1, nominal("colour", COLOURS))));
    assertRefused(
        "\"label\" holds NaN",
        () -> new RandomForestRegressor().fit(frame(List.of(row(Double.NaN, 1)), 1)));
    assertTrue(Fixtures.spark().sparkContext().getPersistentRDDs().isEmpty());
  }

  private static void assertFitRefused(String words, Row... rows) {
    assertRefused(words, () -> classifier().fit(frame(List.of(rows), 1)));
  }
}
