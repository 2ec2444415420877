package rforest.spark;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static rforest.spark.Fixtures.COLOURS;
import static rforest.spark.Fixtures.accuracy;
import static rforest.spark.Fixtures.assertRefused;
import static rforest.spark.Fixtures.frame;
import static rforest.spark.Fixtures.generate;
import static rforest.spark.Fixtures.nominal;
import static rforest.spark.Fixtures.numeric;
import static rforest.spark.Fixtures.row;
import static rforest.spark.Fixtures.shapes;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.spark.SparkConf;
import org.apache.spark.ml.linalg.Vectors;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.junit.jupiter.api.Test;
import rforest.Forest;
import rforest.ForestException;

class ShardingTest {
  private static RandomForestClassifier classifier(int shards) {
    return new RandomForestClassifier().setNumShards(shards);
  }

  /** The rows that each tree was given, if it was grown without bootstrap. */
  private static double[] rowsByTree(Forest forest) {
    return IntStream.range(0, forest.treeCount())
        .mapToDouble(tree -> forest.tree(tree).nodes().column("n_rows").number(0))
        .toArray();
  }

  @Test
  void shardsSplitTheRowsEvenly() {
    Forest forest =
        classifier(4).setNumTrees(4).setBootstrap(false).fit(shapes(shapes(2000), 2)).forest();
    double[] rows = rowsByTree(forest);
    assertArrayEquals(new double[] {500, 500, 500, 500}, rows, 70);
    assertEquals(2000, rows[0] + rows[1] + rows[2] + rows[3]);
  }

  @Test
  void rowsThatDoNotFitAreShardedUnlessTold() {
    Dataset<Row> data = shapes(shapes(8000), 2);
    RandomForestClassifier classifier = classifier(0).setTaskMemoryInMB(1).setBootstrap(false);
    assertEquals(2000, rowsByTree(classifier.fit(data).forest())[0], 200);
    assertEquals(8000, rowsByTree(classifier.setNumShards(1).fit(data).forest())[0]);
  }

  @Test
  void fewerTreesThanShardsStillFit() {
    RandomForestClassifier classifier = classifier(10).setNumTrees(2).setBootstrap(false);
    Forest forest = classifier.fit(shapes(shapes(2000), 2)).forest();
    assertArrayEquals(new double[] {200, 200}, rowsByTree(forest), 50);
  }

  @Test
  void rowsSortedByClassAreLearned() {
    List<Row> sorted =
        shapes(2000).stream().sorted(Comparator.comparing(row -> row.getDouble(1))).toList();
    RandomForestClassificationModel model = classifier(3).fit(shapes(sorted, 3));
    assertTrue(accuracy(model.transform(shapes(shapes(500), 1))) > 0.9);
    assertThrows(ForestException.class, () -> model.forest().outOfBag().error());
  }

  @Test
  void equalRowsAreSpreadOverTheShards() {
    List<Row> rows = generate(800, (i, random) -> row(i % 8 == 0 ? 10 : 0, 1));
    RandomForestRegressionModel model =
        new RandomForestRegressor().setNumShards(4).setBootstrap(false).fit(frame(rows, 2));
    assertEquals(200, rowsByTree(model.forest())[0]);
    assertEquals(1.25, model.predict(Vectors.dense(1)), 1e-6);
  }

  @Test
  void classWithFewerRowsThanShardsIsPredicted() {
    List<Row> rows =
        generate(1200, (i, random) -> i < 3 ? row(2, 9 + i) : row(i % 2, random.nextDouble()));
    RandomForestClassificationModel model = classifier(6).setMaxDepth(20).fit(frame(rows, 2));
    assertTrue(model.predictProbability(Vectors.dense(10)).apply(2) > 0.8);
    assertEquals(0, model.predictProbability(Vectors.dense(0.5)).apply(2), 0.02);
  }

  @Test
  void levelThatShardsLackShiftsNoOther() {
    // Only one row is red, the first level. Blue alone means class 1.
    List<Row> rows =
        generate(
            900,
            (i, random) -> {
              int colour = i == 0 ? 0 : 1 + i % 3;
              return row(colour == 2 ? 1 : 0, colour, random.nextDouble());
            });
    Dataset<Row> data = frame(rows, 2, nominal("colour", COLOURS), numeric("noise"));
    RandomForestClassificationModel model = classifier(3).fit(data);
    assertEquals(COLOURS, model.forest().features().get(0).levels());
    for (int colour = 1; colour < 4; colour++) {
      double share = model.predictProbability(Vectors.dense(colour, 0.5)).apply(1);
      assertEquals(colour == 2 ? 1 : 0, share, 0.05);
    }
  }

  @Test
  void moreShardsThanRowsAreRefused() {
    Dataset<Row> data = frame(List.of(row(1, 1)), 1);
    assertRefused("lower numShards", () -> new RandomForestRegressor().setNumShards(2).fit(data));
  }

  @Test
  void containersLimitMemoryOutsideTheHeap() {
    SparkConf conf =
        new SparkConf(false).set("spark.executor.memory", "24g").set("spark.task.cpus", "2");
    double gigabyte = 1 << 30;
    assertEquals(
        new TaskMemory(2 * gigabyte, 3 * gigabyte),
        TaskMemory.allowed(conf.setMaster("spark://127.0.0.1:7077"), 8));
    conf.setMaster("yarn").set("spark.executor.memoryOverhead", "4352");
    assertEquals(new TaskMemory(2 * gigabyte, gigabyte), TaskMemory.allowed(conf, 8));
  }
}
