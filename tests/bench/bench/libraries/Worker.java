import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import smile.data.DataFrame;
import smile.data.Tuple;
import smile.data.formula.Formula;
import smile.data.vector.DoubleVector;
import smile.data.vector.IntVector;
import smile.model.cart.SplitRule;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Runs on Smile the job that foreign.py left in a folder. Its fit always scores out of bag. */
final class Worker {
  private static final Formula TARGET = Formula.lhs("y");
  private static final int WARM_UP_RUNS = 20;

  private final JsonNode job;
  private final DataFrame train;
  private final DataFrame test;
  private ToDoubleFunction<Tuple> forest;
  private double[] predictions = {};

  private Worker(JsonNode job) throws IOException {
    this.job = job;
    train = readRows(job.get("train"));
    test = readRows(job.get("test"));
  }

  public static void main(String[] arguments) throws IOException {
    var folder = Path.of(arguments[0]);
    var json = new JsonMapper();
    JsonNode request = json.readTree(folder.resolve("request.json"));
    var warming = new Worker(request.get("warm_up"));
    for (int i = 0; i < WARM_UP_RUNS; i++) {
      warming.fit();
      warming.predict();
    }

    var worker = new Worker(request.get("job"));
    var timings = new HashMap<String, Map<String, Double>>();
    for (JsonNode name : request.get("operations")) {
      double best = bestTime(worker.operation(name.asString()), request.get("seconds").asDouble());
      timings.put(name.asString(), Map.of("seconds", best));
    }
    json.writeValue(folder.resolve("timings.json"), timings);
    var bytes = ByteBuffer.allocate(worker.predictions.length * Double.BYTES);
    bytes.order(ByteOrder.nativeOrder()).asDoubleBuffer().put(worker.predictions);
    Files.write(folder.resolve("predict"), bytes.array());
  }

  private Runnable operation(String name) {
    String[] words = name.split(":");
    return switch (words[0]) {
      case "fit" -> this::fit;
      case "predict" -> this::predict;
      case "predict_batches" -> () -> predictBatches(words[1]);
      default -> throw new IllegalArgumentException("there is no operation " + name);
    };
  }

  private void fit() {
    JsonNode settings = job.get("settings");
    int trees = settings.get("n_estimators").asInt();
    int features = settings.get("max_features").asInt();
    int unlimited = train.size();
    if (isRegression(job.get("train"))) {
      var options =
          new smile.regression.RandomForest.Options(
              trees, features, unlimited, unlimited, 1, 1.0, null, null);
      forest = smile.regression.RandomForest.fit(TARGET, train, options)::predict;
    } else {
      var rule = settings.has("criterion") ? SplitRule.ENTROPY : SplitRule.GINI;
      var options =
          new smile.classification.RandomForest.Options(
              trees, features, rule, unlimited, unlimited, 1, 1.0, null, null, null);
      forest = smile.classification.RandomForest.fit(TARGET, train, options)::predict;
    }
  }

  private void predict() {
    predictions = predictRows(IntStream.range(0, test.size()).parallel());
  }

  // It takes a row at a time, whatever the size of the batch.
  private void predictBatches(String size) {
    int rows = job.get("n_batches").get(size).asInt() * Integer.parseInt(size);
    predictRows(IntStream.range(0, rows));
  }

  private double[] predictRows(IntStream rows) {
    return rows.mapToObj(test::get).mapToDouble(forest).toArray();
  }

  private static double bestTime(Runnable operation, double seconds) {
    double best = Double.POSITIVE_INFINITY;
    double spent = 0;
    do {
      long start = System.nanoTime();
      operation.run();
      double elapsed = (System.nanoTime() - start) / 1e9;
      best = Math.min(best, elapsed);
      spent += elapsed;
    } while (spent < seconds);
    return best;
  }

  private static boolean isRegression(JsonNode rows) {
    return rows.get("task").asString().equals("regression");
  }

  private static DataFrame readRows(JsonNode rows) throws IOException {
    double[] cells = readDoubles(rows, "x");
    double[] y = readDoubles(rows, "y");
    int width = rows.get("n_features").asInt();
    var x = new double[y.length][];
    Arrays.setAll(x, row -> Arrays.copyOfRange(cells, row * width, (row + 1) * width));
    int[] classes = Arrays.stream(y).mapToInt(label -> (int) label).toArray();
    return DataFrame.of(x)
        .add(isRegression(rows) ? new DoubleVector("y", y) : new IntVector("y", classes));
  }

  private static double[] readDoubles(JsonNode rows, String name) throws IOException {
    byte[] bytes = Files.readAllBytes(Path.of(rows.get("folder").asString(), name));
    var values = new double[bytes.length / Double.BYTES];
    ByteBuffer.wrap(bytes).order(ByteOrder.nativeOrder()).asDoubleBuffer().get(values);
    return values;
  }
}
