package rforest.spark;

import org.apache.spark.SparkConf;
import org.apache.spark.SparkContext;

/** Bytes on a task's heap and outside it: what a shard needs, or what a task may use. */
record TaskMemory(double heap, double outside) {
  static final long MB = 1 << 20;

  /** What the JVM itself takes of a container's overhead. */
  private static final long JVM_BYTES = 256 * MB;

  /** An estimate of the peak for one task that holds all the rows, leaving out the trees. */
  static TaskMemory needed(Census census, int categoricalFeatures, int threads) {
    double cells = (double) census.rows * census.width;
    double codes = 4.0 * census.rows * categoricalFeatures;
    // On the heap, the rows and their table. Outside, its copy, the ranks, and each thread's bag.
    boolean sparse = VectorLayout.isSmallerSparse(census.entries, cells);
    double heap = sparse ? 24.0 * census.entries : 16 * cells;
    double outside = sparse ? 56.0 * census.entries : 14 * cells;
    return new TaskMemory(
        heap + codes + 128.0 * census.rows, outside + codes + (64.0 + 64 * threads) * census.rows);
  }

  /** The number of shards at which each fits a task. {@code givenBytes} of 0 reads the settings. */
  double shardsToFit(SparkContext spark, long givenBytes) {
    if (givenBytes > 0) {
      return (heap + outside) / givenBytes;
    }
    TaskMemory allowed =
        spark.isLocal()
            ? share(Runtime.getRuntime().maxMemory(), Cluster.slots(spark))
            : allowed(spark.getConf(), Cluster.coresPerExecutor(spark));
    return Math.max(heap / allowed.heap, outside / allowed.outside);
  }

  /** Spark may fill 60% of the heap with its cache and shuffles, which leaves a third to spare. */
  private static TaskMemory share(long heapBytes, int tasks) {
    return new TaskMemory(heapBytes / 3.0 / tasks, heapBytes / 2.0 / tasks);
  }

  /**
   * What a task of an executor may use. YARN and Kubernetes kill an executor that outgrows its
   * overhead, so there that is the limit outside the heap.
   */
  static TaskMemory allowed(SparkConf conf, int cores) {
    int tasks = Math.max(1, (int) (cores / Cluster.cpusPerTask(conf)));
    long heapMb = conf.getSizeAsMb("spark.executor.memory", "1g");
    TaskMemory share = share(heapMb * MB, tasks);
    if (!conf.get("spark.master").matches("yarn|k8s:.*")) {
      return share;
    }
    double factor = conf.getDouble("spark.executor.memoryOverheadFactor", 0.1);
    String usual = Math.max(384, (long) (heapMb * factor)) + "m";
    long overhead = conf.getSizeAsMb("spark.executor.memoryOverhead", usual) * MB;
    return new TaskMemory(share.heap, (double) Math.max(overhead - JVM_BYTES, MB) / tasks);
  }
}
