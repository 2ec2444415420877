import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.DoubleBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.stream.IntStream;
import rforest.Column;
import rforest.Forest;
import rforest.ForestBuilder;
import rforest.RowPredictor;
import rforest.Table;
import rforest.Task;

/** Times the Java binding on {@code double[][]}, the form of data that needs the most copying. */
public final class Bench {
  private static final int SINGLE_ROWS = 2000;
  private static final int ROW_PASSES = 30;
  private static final int WARM_UP_ROWS = 200_000; // untimed, for the JIT compiler

  private final double[][] rows;
  private final double[] labels;
  private final String[] names;

  private Bench(Path data, int rowCount, int columnCount) throws IOException {
    DoubleBuffer cells =
        ByteBuffer.wrap(Files.readAllBytes(data)).order(ByteOrder.LITTLE_ENDIAN).asDoubleBuffer();
    rows = new double[rowCount][columnCount];
    Arrays.stream(rows).forEach(cells::get);
    labels = new double[rowCount];
    cells.get(labels);
    names = IntStream.range(0, columnCount).mapToObj(i -> "x" + i).toArray(String[]::new);
  }

  /** Takes DATA N_ROWS N_COLUMNS THREADS REPEATS, and runs on a thread with the default stack. */
  public static void main(String[] args)
      throws IOException, InterruptedException, ExecutionException {
    Bench bench = new Bench(Path.of(args[0]), Integer.parseInt(args[1]), Integer.parseInt(args[2]));
    FutureTask<Void> task =
        new FutureTask<>(
            () -> bench.run(Integer.parseInt(args[3]), Integer.parseInt(args[4])), null);
    new Thread(task).start();
    task.get();
  }

  private void run(int threads, int repeats) {
    ForestBuilder builder =
        Forest.builder(Task.CLASSIFICATION).nEstimators(100).randomState(1).nJobs(threads);
    try (Forest forest = fit(builder)) {
      System.out.println("fit " + leastSeconds(repeats, () -> fit(builder).close()));
      final double check =
          Arrays.stream(predict(forest).column("1").numbers()).reduce(0, Double::sum);
      leastSeconds(WARM_UP_ROWS / rows.length, () -> predict(forest));
      System.out.println("predict " + leastSeconds(repeats, () -> predict(forest)));

      RowPredictor<double[]> predictor = forest.byPosition(forest.features());
      List<double[]> singles = Arrays.asList(rows).subList(0, SINGLE_ROWS);
      Runnable pass = () -> singles.forEach(predictor::probabilities);
      leastSeconds(WARM_UP_ROWS / SINGLE_ROWS, pass);
      System.out.println("row " + leastSeconds(ROW_PASSES, pass) / SINGLE_ROWS);
      System.out.printf(Locale.ROOT, "check %.6f%n", check);
    }
  }

  private Forest fit(ForestBuilder builder) {
    return builder.fit(Table.ofRows(rows, names), Table.of(Column.of("y", labels)));
  }

  private Table predict(Forest forest) {
    return forest.predictProba(Table.ofRows(rows, names));
  }

  private static double leastSeconds(int repeats, Runnable work) {
    long least = Long.MAX_VALUE;
    for (int i = 0; i < repeats; i++) {
      long start = System.nanoTime();
      work.run();
      least = Math.min(least, System.nanoTime() - start);
    }
    return least / 1e9;
  }
}
