package rforest.spark;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.storage.StorageLevel;
import rforest.Forest;
import scala.Tuple2;

/**
 * The driver's part of a fit. It counts the rows, has tasks grow ranges of trees on each shard, and
 * merges the ranges. Rows that fit a task are one shard. The driver never holds any.
 */
final class Training {
  /** The name of the RDD whose tasks grow the trees. */
  static final String GROWING = "rforest trees";

  private final JavaSparkContext spark;
  private final JavaRDD<Example> shards;
  private final ShardFit fit;

  private Training(JavaRDD<Example> shards, ShardFit fit) {
    this.spark = JavaSparkContext.fromSparkContext(shards.context());
    this.shards = shards;
    this.fit = fit;
  }

  static SharedForest fit(ForestParams stage, Dataset<?> data) {
    boolean hasClasses = CoreParams.hasClasses(stage);
    StructField label = field(data, stage.getLabelCol());
    List<String> declared = hasClasses ? Attributes.classes(label) : List.of();
    JavaRDD<Example> rows =
        TrainingRows.of(stage, declared.size()).read(data).persist(StorageLevel.MEMORY_AND_DISK());
    try {
      Census census =
          rows.aggregate(new Census(), (sum, row) -> sum.add(row, hasClasses), Census::add);
      if (census.rows == 0) {
        throw new IllegalArgumentException("there are no training rows with a weight above 0");
      }
      VectorLayout layout =
          VectorLayout.of(Attributes.features(field(data, stage.getFeaturesCol()), census.width))
              .keepingSparse(census);
      List<String> classes =
          declared.isEmpty() ? Attributes.indices(census.classRows.length) : declared;
      ShardFit fit =
          new ShardFit(new CoreParams(stage, census.width), layout, label.name(), classes);
      Sharding sharding = Sharding.choose(stage, census, layout, rows.context());
      boolean score = sharding.dealt() == 1 && stage.getOobScore();
      return new SharedForest(
          new Training(sharding.shards(rows), fit).run(stage.getNumTrees(), score));
    } finally {
      rows.unpersist(false);
    }
  }

  /** The column that Spark resolves this name to. */
  static StructField field(Dataset<?> data, String name) {
    return data.select(name).schema().fields()[0];
  }

  private byte[] run(int trees, boolean score) {
    int shardCount = shards.getNumPartitions();
    int ranges = Math.max(1, Math.min(Cluster.slots(spark.sc()), trees) / shardCount);
    if (ranges * shardCount == 1) {
      return grow(trees, 1, score).get(0);
    }
    // A shard's ranges are merged first, so that their number leaves no trace in the model.
    List<byte[]> parts = grow(trees, ranges, false);
    byte[] merged =
        merge(
            IntStream.range(0, shardCount)
                .mapToObj(shard -> merge(parts.subList(shard * ranges, (shard + 1) * ranges)))
                .toList());
    return score ? score(merged) : merged;
  }

  /** Runs {@code ranges} tasks on each shard, and gives their models in the order of the trees. */
  private List<byte[]> grow(int trees, int ranges, boolean score) {
    ShardFit fit = this.fit;
    int shardCount = shards.getNumPartitions();
    int tasks = ranges * shardCount;
    // The product repeats each shard's partition once for each range, without copying it.
    return spark
        .parallelize(Collections.nCopies(ranges, 0), ranges)
        .cartesian(shards)
        .values()
        .mapPartitionsWithIndex(
            (task, shard) -> {
              long turn = task % shardCount * ranges + task / shardCount;
              int first = (int) (trees * turn / tasks);
              int end = (int) (trees * (turn + 1) / tasks);
              return List.of(new Tuple2<>(first, fit.grow(shard, first, end, score))).iterator();
            },
            false)
        .setName(GROWING)
        .collect()
        .stream()
        .sorted((a, b) -> Integer.compare(a._1(), b._1()))
        .map(Tuple2::_2)
        .toList();
  }

  private static byte[] merge(List<byte[]> models) {
    if (models.size() == 1) {
      return models.get(0);
    }
    List<Forest> parts = new ArrayList<>();
    try {
      models.forEach(model -> parts.add(Forest.fromBytes(model)));
      try (Forest merged = Forest.merge(parts)) {
        return merged.toBytes();
      }
    } finally {
      parts.forEach(Forest::close);
    }
  }

  private byte[] score(byte[] merged) {
    ShardFit fit = this.fit;
    Broadcast<byte[]> model = spark.broadcast(merged);
    try {
      return shards
          .mapPartitions(shard -> List.of(fit.score(shard, model.value())).iterator())
          .collect()
          .get(0);
    } finally {
      model.destroy();
    }
  }
}
