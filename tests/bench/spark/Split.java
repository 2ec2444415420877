import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.expr;

import java.util.Arrays;
import java.util.SplittableRandom;
import org.apache.spark.api.java.function.MapFunction;
import org.apache.spark.ml.Transformer;
import org.apache.spark.ml.feature.VectorAssembler;
import org.apache.spark.ml.linalg.SQLDataTypes;
import org.apache.spark.ml.linalg.Vectors;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;

/** Training rows and held-out rows, cached, with a partition for each core. */
record Split(String name, Dataset<Row> train, Dataset<Row> test) {
  private static final int WIDTH = 28;

  Split {
    train.cache().count();
    test.cache().count();
  }

  /** Holds out a fifth of the rows, by their content. Classes count from 1 in the file. */
  static Split covertype(SparkSession spark, String path) {
    Dataset<Row> text = spark.read().option("header", true).csv(path);
    String[] names = text.columns();
    Dataset<Row> numbers =
        text.selectExpr(
            Arrays.stream(names).map("double(`%1$s`) `%1$s`"::formatted).toArray(String[]::new));
    Dataset<Row> rows =
        new VectorAssembler()
            .setInputCols(Arrays.copyOf(names, names.length - 1))
            .setOutputCol("features")
            .transform(numbers.withColumn("held_out", expr("pmod(xxhash64(*), 5) = 0")))
            .select(col("features"), col(names[names.length - 1]).minus(1), col("held_out"))
            .toDF("features", "label", "held_out")
            .repartition(spark.sparkContext().defaultParallelism())
            .cache();
    return new Split(
        "covertype",
        rows.where("not held_out").drop("held_out"),
        rows.where("held_out").drop("held_out"));
  }

  /** A million rows to train on, and 100,000 more. */
  static Split generated(SparkSession spark) {
    return new Split(
        "generated", generate(spark, 0, 1_000_000), generate(spark, 1_000_000, 1_100_000));
  }

  private static Dataset<Row> generate(SparkSession spark, long first, long end) {
    StructType schema =
        new StructType()
            .add("features", SQLDataTypes.VectorType())
            .add("label", DataTypes.DoubleType);
    return spark.range(first, end).map((MapFunction<Long, Row>) Split::row, Encoders.row(schema));
  }

  /** Two classes, from a noisy function of the first eight of 28 normal features. */
  private static Row row(long id) {
    SplittableRandom random = new SplittableRandom(id).split();
    double[] x = new double[WIDTH];
    Arrays.setAll(x, i -> random.nextGaussian());
    double signal =
        x[0] + x[1] * x[2] + Math.sin(3 * x[3]) + Math.abs(x[4]) - x[5] * x[5] + (x[6] - x[7]) / 2;
    return RowFactory.create(Vectors.dense(x), signal + random.nextGaussian() / 2 > 0 ? 1.0 : 0.0);
  }

  double accuracy(Transformer model) {
    return model.transform(test).selectExpr("avg(int(label = prediction))").first().getDouble(0);
  }
}
