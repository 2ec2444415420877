import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.DoubleBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Scanner;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import rforest.Column;
import rforest.Feature;
import rforest.Forest;
import rforest.Layout;
import rforest.RowPredictor;
import rforest.Table;
import rforest.Task;

/** Times the Java binding for compare.py, which describes the arguments. */
public final class Bench {
  private static final List<String> LEVELS = numbered("", 20);
  private static final int SINGLE_ROWS = 2000;
  private static final double WARM_UP_SECONDS = 2; // for the JIT compiler

  private final double[][] rows;
  private final double[] labels;
  private final Supplier<Table> features;
  private final int threads;
  private Forest forest;

  private Bench(String[] args) throws IOException {
    byte[] data = Files.readAllBytes(Path.of(args[0]));
    DoubleBuffer cells =
        ByteBuffer.allocateDirect(data.length)
            .put(data)
            .flip()
            .order(ByteOrder.LITTLE_ENDIAN)
            .asDoubleBuffer();
    rows = new double[Integer.parseInt(args[1])][Integer.parseInt(args[2])];
    Arrays.stream(rows).forEach(cells::get);
    labels = new double[rows.length];
    cells.slice().get(labels);
    features = inForm(args[5], cells.flip(), Integer.parseInt(args[3]));
    threads = Integer.parseInt(args[4]);
  }

  /** Answers from a thread with the default stack. */
  public static void main(String[] args) throws IOException {
    new Thread(new Bench(args)::serve).start();
  }

  private Supplier<Table> inForm(String form, DoubleBuffer cells, int categoricalCount) {
    List<String> names = numbered("x", rows[0].length);
    if (form.equals("by-row")) {
      return () -> Table.ofMatrix(cells, Layout.ROW_MAJOR, names);
    }
    if (form.equals("rows")) {
      return () -> Table.ofRows(rows, names.toArray(String[]::new));
    }
    List<Column> columns =
        IntStream.range(0, names.size())
            .mapToObj(j -> column(names.get(j), j, j >= names.size() - categoricalCount))
            .toList();
    return () -> Table.of(columns);
  }

  private Column column(String name, int index, boolean categorical) {
    DoubleStream cells = Arrays.stream(rows).mapToDouble(row -> row[index]);
    return categorical
        ? Column.ofCodes(Feature.categorical(name, LEVELS), cells.mapToInt(c -> (int) c).toArray())
        : Column.of(name, cells.toArray());
  }

  private void serve() {
    fit();
    for (String task : List.of("fit", "predict")) {
      for (double spent = 0; spent < WARM_UP_SECONDS; ) {
        spent += answer(task);
      }
    }
    Scanner questions = new Scanner(System.in, StandardCharsets.UTF_8);
    while (questions.hasNextLine()) {
      System.out.println(answer(questions.nextLine()));
    }
  }

  private double answer(String question) {
    return switch (question) {
      case "fit" -> {
        forest.close();
        yield seconds(this::fit);
      }
      case "predict" -> seconds(this::predict);
      case "row" -> {
        RowPredictor<double[]> predictor = forest.byPosition(forest.features());
        List<double[]> singles = Arrays.asList(rows).subList(0, SINGLE_ROWS);
        yield seconds(() -> singles.forEach(predictor::probabilities)) / SINGLE_ROWS;
      }
      default -> Arrays.stream(predict().column("1").numbers()).reduce(0, Double::sum);
    };
  }

  private void fit() {
    forest =
        Forest.builder(Task.CLASSIFICATION)
            .nEstimators(100)
            .randomState(1)
            .nJobs(threads)
            .fit(features.get(), Table.of(Column.of("y", labels)));
  }

  private Table predict() {
    return forest.predictProba(features.get());
  }

  private static List<String> numbered(String prefix, int count) {
    return IntStream.range(0, count).mapToObj(i -> prefix + i).toList();
  }

  private static double seconds(Runnable work) {
    long start = System.nanoTime();
    work.run();
    return (System.nanoTime() - start) / 1e9;
  }
}
