package rforest.spark;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.ml.attribute.Attribute;
import org.apache.spark.ml.attribute.AttributeGroup;
import org.apache.spark.ml.attribute.NominalAttribute;
import org.apache.spark.ml.attribute.NumericAttribute;
import org.apache.spark.ml.linalg.SQLDataTypes;
import org.apache.spark.ml.linalg.Vector;
import org.apache.spark.ml.linalg.Vectors;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;
import org.junit.jupiter.api.function.Executable;

/** Sessions on the loopback interface, and rows of "features", "label" and "weight". */
final class Fixtures {
  static final List<String> COLOURS = List.of("red", "green", "blue", "grey");

  private Fixtures() {}

  static SparkSession.Builder session(String master) {
    return SparkSession.builder()
        .master(master)
        .config("spark.driver.host", "127.0.0.1")
        .config("spark.driver.bindAddress", "127.0.0.1")
        .config("spark.ui.enabled", false)
        .config("spark.sql.shuffle.partitions", 2);
  }

  /** The session that the tests of one run share. */
  static SparkSession spark() {
    return SparkSession.getDefaultSession()
        .getOrElse(() -> session("local[2]").config("spark.default.parallelism", 3).getOrCreate());
  }

  static Row row(double label, Vector features) {
    return RowFactory.create(features, label, 1.0);
  }

  static Row row(double label, double... features) {
    return row(label, Vectors.dense(features));
  }

  static List<Row> generate(int count, BiFunction<Integer, Random, Row> row) {
    Random random = new Random(count);
    return IntStream.range(0, count).mapToObj(i -> row.apply(i, random)).toList();
  }

  /** Three classes that follow "size" and "colour", with weights, gaps and zeros. */
  static List<Row> shapes(int count) {
    return generate(
        count,
        (i, random) -> {
          double size = random.nextGaussian();
          int colour = random.nextInt(COLOURS.size());
          double noise = i % 20 == 0 ? Double.NaN : i % 3 == 0 ? random.nextDouble() : 0;
          double label = (size + 0.2 * random.nextGaussian() > 0 ? 1 : 0) + colour % 2;
          return RowFactory.create(Vectors.dense(size, colour, noise, 0, 0, 0), label, 1.0 + i % 3);
        });
  }

  static Dataset<Row> shapes(List<Row> rows, int partitions) {
    return frame(
        rows,
        partitions,
        numeric("size"),
        nominal("colour", COLOURS),
        numeric("noise"),
        numeric("a"),
        numeric("b"),
        numeric("c"));
  }

  static Attribute numeric(String name) {
    return NumericAttribute.defaultAttr().withName(name);
  }

  static Attribute nominal(String name, List<String> levels) {
    return NominalAttribute.defaultAttr().withName(name).withValues(levels.toArray(String[]::new));
  }

  static Dataset<Row> frame(List<Row> rows, int partitions, Attribute... features) {
    StructType schema =
        (features.length == 0
                ? new StructType().add("features", SQLDataTypes.VectorType())
                : new StructType().add(new AttributeGroup("features", features).toStructField()))
            .add("label", DataTypes.DoubleType)
            .add("weight", DataTypes.DoubleType);
    JavaSparkContext context = JavaSparkContext.fromSparkContext(spark().sparkContext());
    return spark().createDataFrame(context.parallelize(rows, partitions), schema);
  }

  static Vector features(Row row) {
    return row.getAs(0);
  }

  static double accuracy(Dataset<Row> predictions) {
    return predictions.collectAsList().stream()
        .mapToInt(row -> row.getAs("label").equals(row.getAs("prediction")) ? 1 : 0)
        .average()
        .orElseThrow();
  }

  static void assertRefused(String words, Executable action) {
    String message = assertThrows(Exception.class, action).getMessage();
    assertTrue(message.contains(words), message);
  }
}
