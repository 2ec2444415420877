import java.util.Locale;
import org.apache.spark.ml.Estimator;
import org.apache.spark.ml.Model;
import org.apache.spark.sql.SparkSession;
import rforest.spark.RandomForestClassifier;

/** Prints two Markdown tables: speed beside MLlib, and held-out accuracy by number of shards. */
public final class SparkBench {
  private static final int DEPTH = 12;
  private static final int UNLIMITED = Integer.MAX_VALUE;
  private static final int[] SHARDS = {1, 4, 16};

  private record Result(
      double fitSeconds, double fitCpuSeconds, double predictSeconds, double accuracy) {}

  private SparkBench() {}

  /** Takes the path of covertype, and optionally which table to print. */
  public static void main(String[] arguments) {
    Locale.setDefault(Locale.ROOT);
    String only = arguments.length > 1 ? arguments[1] : "";
    SparkSession spark =
        SparkSession.builder()
            .master("local[2]")
            .config("spark.driver.host", "127.0.0.1")
            .config("spark.ui.enabled", false)
            .getOrCreate();
    Split covertype = Split.covertype(spark, arguments[0]);
    Split generated = Split.generated(spark);
    if (!only.equals("sharding")) {
      warmUp(covertype);
      System.out.println(
          "| data | rows | trees | depth | library | fit, s | its CPU, s | predict, s | accuracy"
              + " | fit speed |");
      System.out.println("|---|--:|--:|--:|---|--:|--:|--:|--:|--:|");
      compare(covertype, 100);
      compare(generated, 20);
    }
    if (!only.equals("speed")) {
      System.out.println("\n| data | trees | depth | 1 shard | 4 shards | 16 shards |");
      System.out.println("|---|--:|--:|--:|--:|--:|");
      shard(covertype, 96, DEPTH);
      shard(covertype, 96, UNLIMITED);
      shard(generated, 32, DEPTH);
    }
    spark.stop();
  }

  private static RandomForestClassifier rforest(int trees, int depth) {
    return new RandomForestClassifier().setNumTrees(trees).setMaxDepth(depth).setSeed(1);
  }

  private static Estimator<?> mllib(int trees, int depth) {
    return new org.apache.spark.ml.classification.RandomForestClassifier()
        .setNumTrees(trees)
        .setMaxDepth(depth)
        .setSeed(1);
  }

  /** Lets the JVM load and compile both libraries before either is timed. */
  private static void warmUp(Split data) {
    for (int round = 0; round < 2; round++) {
      measure(mllib(10, 5), data);
      measure(rforest(10, 5), data);
    }
  }

  private static void compare(Split data, int trees) {
    Result ours = measure(rforest(trees, DEPTH), data);
    Result theirs = measure(mllib(trees, DEPTH), data);
    print(data, trees, "MLlib", theirs, theirs);
    print(data, trees, "rforest", ours, theirs);
  }

  private static Result measure(Estimator<?> estimator, Split data) {
    System.gc(); // so that neither pays for the other's garbage
    double cpuAtStart = cpuSeconds();
    double start = seconds();
    Model<?> model = estimator.fit(data.train());
    double fitted = seconds();
    double cpu = cpuSeconds() - cpuAtStart;
    double accuracy = data.accuracy(model);
    return new Result(fitted - start, cpu, seconds() - fitted, accuracy);
  }

  private static double seconds() {
    return System.nanoTime() / 1e9;
  }

  private static double cpuSeconds() {
    return ProcessHandle.current().info().totalCpuDuration().orElseThrow().toMillis() / 1e3;
  }

  private static void print(Split data, int trees, String library, Result result, Result mllib) {
    System.out.printf(
        "| %s | %,d | %d | %d | %s | %.2f | %.2f | %.2f | %.4f | %.1f× |%n",
        data.name(),
        data.train().count(),
        trees,
        DEPTH,
        library,
        result.fitSeconds,
        result.fitCpuSeconds,
        result.predictSeconds,
        result.accuracy,
        mllib.fitSeconds / result.fitSeconds);
  }

  private static void shard(Split data, int trees, int depth) {
    System.out.printf("| %s | %d | %s |", data.name(), trees, depth == UNLIMITED ? "any" : depth);
    for (int shards : SHARDS) {
      Model<?> model =
          rforest(trees, depth).setNumShards(shards).setOobScore(false).fit(data.train());
      System.out.printf(" %.4f |", data.accuracy(model));
    }
    System.out.println();
  }
}
