package rforest.spark;

import java.io.Serializable;
import java.util.Iterator;
import java.util.stream.LongStream;
import org.apache.spark.HashPartitioner;
import org.apache.spark.SparkContext;
import org.apache.spark.api.java.JavaRDD;
import scala.Tuple2;

/**
 * Deals the rows into shards by their content alone.
 *
 * @param dealt the number of shards that the rows are dealt into
 * @param used the number that grow trees, which is less only if there are too few trees
 * @param classRows the rows of each class, none for regression
 */
record Sharding(long dealt, int used, long[] classRows) implements Serializable {
  /** A tree that never sees a class always votes against it, so a shard gets about this many. */
  private static final int FEWEST_CLASS_ROWS = 10;

  /** Keeps a shard within a Java array, and within the library's limit on rows. */
  private static final double MOST_ENTRIES = 1.4e9;

  private static final double MOST_ROWS = 4e8;

  static Sharding choose(
      ForestParams stage, Census census, VectorLayout layout, SparkContext spark) {
    long shards = stage.getNumShards();
    if (shards == 0) {
      int threads = (int) Math.ceil(Cluster.cpusPerTask(spark.getConf()));
      double toFit =
          TaskMemory.needed(census, layout.levels().size(), threads)
              .shardsToFit(spark, stage.getTaskMemoryInMB() * TaskMemory.MB);
      double toCount = Math.max(census.entries / MOST_ENTRIES, census.rows / MOST_ROWS);
      shards = (long) Math.ceil(Math.max(toFit, toCount));
      if (shards > 1) {
        Cluster.LOG.warn(
            "{} rows do not fit a task's memory, so each tree sees one of {} shards; more memory"
                + " for each task would give a more accurate forest",
            census.rows,
            shards);
      }
    }
    int used = (int) Math.min(shards, stage.getNumTrees());
    if (used < shards) {
      Cluster.LOG.warn(
          "with {} trees for {} shards, some rows are in no tree; raise numTrees to use them all",
          used,
          shards);
    }
    return new Sharding(shards, used, census.classRows);
  }

  /** One partition for each shard that is used. */
  JavaRDD<Example> shards(JavaRDD<Example> rows) {
    if (dealt == 1) {
      return rows.coalesce(1);
    }
    // Equal rows have equal hashes. Counting them first lets them be dealt to different shards.
    return rows
        .mapToPair(row -> new Tuple2<>(row, 1L))
        .reduceByKey(Long::sum, Math.max(used, rows.getNumPartitions()))
        .flatMapToPair(counted -> deal(counted._1(), counted._2()))
        .partitionBy(new HashPartitioner(used))
        .values();
  }

  /** Gives the copies of a row to the shards in turn, starting from one that its hash picks. */
  private Iterator<Tuple2<Integer, Example>> deal(Example row, long count) {
    long first = Math.floorMod(RowHash.mix(row.hash, 0), dealt);
    return LongStream.range(first, first + count * copies(row))
        .map(turn -> turn % dealt)
        .filter(shard -> shard < used)
        .mapToObj(shard -> new Tuple2<>((int) shard, row))
        .iterator();
  }

  private long copies(Example row) {
    if (classRows.length == 0) {
      return 1;
    }
    double wanted = (double) FEWEST_CLASS_ROWS * dealt / classRows[(int) row.label];
    return Math.min(dealt, (long) Math.ceil(wanted));
  }
}
