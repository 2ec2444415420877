package rforest.spark;

import org.apache.spark.SparkConf;
import org.apache.spark.SparkContext;
import org.apache.spark.TaskContext;
import org.apache.spark.TaskKilledException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import rforest.CallOption;
import rforest.Setting;

/** How many tasks run at once, and how each calls the library. */
final class Cluster {
  static final Logger LOG = LoggerFactory.getLogger("rforest.spark");

  private Cluster() {}

  static double cpusPerTask(SparkConf conf) {
    return conf.getDouble("spark.task.cpus", 1);
  }

  static int slots(SparkContext spark) {
    return Math.max(1, (int) (spark.defaultParallelism() / cpusPerTask(spark.getConf())));
  }

  /** Unless told otherwise, a standalone executor takes all the cores of its worker. */
  static int coresPerExecutor(SparkContext spark) {
    int executors = Math.max(1, spark.statusTracker().getExecutorInfos().length - 1);
    int usual = spark.master().startsWith("spark:") ? spark.defaultParallelism() / executors : 1;
    return spark.getConf().getInt("spark.executor.cores", usual);
  }

  /** Keeps a call to its task's CPUs, or one outside a task, and stops it if the task is killed. */
  @SuppressWarnings("deprecation") // only the newest Spark has a successor to cpus()
  static CallOption[] callOptions() {
    TaskContext task = TaskContext.get();
    return new CallOption[] {
      Setting.nJobs(task == null ? 1 : Math.max(1, task.cpus())),
      CallOption.onWarning(LOG::warn),
      CallOption.onProgress(
          (stage, done) -> {
            if (task != null && task.isInterrupted()) {
              throw new TaskKilledException("killed while " + stage);
            }
          })
    };
  }
}
