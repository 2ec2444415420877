package rforest.spark;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static rforest.spark.Fixtures.accuracy;
import static rforest.spark.Fixtures.shapes;
import static rforest.spark.Fixtures.spark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.spark.ExecutorLostFailure;
import org.apache.spark.scheduler.SparkListener;
import org.apache.spark.scheduler.SparkListenerStageSubmitted;
import org.apache.spark.scheduler.SparkListenerTaskEnd;
import org.apache.spark.scheduler.SparkListenerTaskStart;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Starts a master and two workers in this JVM, each worker with an executor process. */
@Tag("cluster")
@Timeout(600)
class LostExecutorTest {
  private static final List<Row> ROWS = shapes(30_000);

  @AfterEach
  void stop() {
    spark().stop();
  }

  @ParameterizedTest
  @CsvSource({"1, KryoSerializer", "2, JavaSerializer"})
  void fitThatLosesAnExecutorGivesTheSameModel(int shards, String serializer) throws Exception {
    RandomForestClassifier classifier =
        new RandomForestClassifier().setNumTrees(200).setMaxDepth(12).setNumShards(shards);
    Fixtures.session("local[4]").getOrCreate();
    final byte[] undisturbed = classifier.fit(shapes(ROWS, 3)).forest().toBytes();
    spark().stop();

    startCluster(serializer);
    Killer killer = new Killer();
    spark().sparkContext().addSparkListener(killer);
    Dataset<Row> data = shapes(ROWS, 4);
    RandomForestClassificationModel model = classifier.fit(data);

    assertTrue(killer.taskLost.await(1, TimeUnit.MINUTES), "no task died with its executor");
    assertArrayEquals(undisturbed, model.forest().toBytes());
    assertTrue(accuracy(model.transform(data)) > 0.9);
  }

  private static void startCluster(String serializer) throws Exception {
    makeSparkHome();
    Fixtures.session("local-cluster[2,1,1024]")
        .config("spark.executor.extraClassPath", System.getProperty("java.class.path"))
        .config("spark.serializer", "org.apache.spark.serializer." + serializer)
        .getOrCreate();
    // The driver is in the list too.
    while (spark().sparkContext().statusTracker().getExecutorInfos().length < 3) {
      Thread.sleep(100);
    }
  }

  /** Workers insist on a folder of jars, though the executors get this JVM's class path. */
  private static void makeSparkHome() throws IOException {
    Files.createDirectories(Path.of(System.getenv("SPARK_HOME"), "jars"));
  }

  /** Kills the executor that takes the first task of growing trees. */
  private static final class Killer extends SparkListener {
    final CountDownLatch taskLost = new CountDownLatch(1);
    private final Set<Integer> growingStages = ConcurrentHashMap.newKeySet();
    private final AtomicBoolean killed = new AtomicBoolean();

    @Override
    public void onStageSubmitted(SparkListenerStageSubmitted event) {
      if (event.stageInfo().rddInfos().exists(rdd -> rdd.name().equals(Training.GROWING))) {
        growingStages.add(event.stageInfo().stageId());
      }
    }

    @Override
    public void onTaskStart(SparkListenerTaskStart event) {
      if (growingStages.contains(event.stageId()) && !killed.getAndSet(true)) {
        List<String> option = List.of("--executor-id", event.taskInfo().executorId());
        List<ProcessHandle> executors =
            ProcessHandle.current()
                .children()
                .filter(child -> Collections.indexOfSubList(arguments(child), option) >= 0)
                .toList();
        assertEquals(1, executors.size());
        executors.get(0).destroyForcibly();
      }
    }

    @Override
    public void onTaskEnd(SparkListenerTaskEnd event) {
      if (growingStages.contains(event.stageId())
          && event.reason() instanceof ExecutorLostFailure) {
        taskLost.countDown();
      }
    }

    // ProcessHandle.Info gives up on a command line as long as an executor's.
    private static List<String> arguments(ProcessHandle child) {
      try {
        return List.of(Files.readString(Path.of("/proc/" + child.pid(), "cmdline")).split("\0"));
      } catch (IOException exited) {
        return List.of();
      }
    }
  }
}
