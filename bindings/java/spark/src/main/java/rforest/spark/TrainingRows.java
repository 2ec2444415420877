package rforest.spark;

import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.lit;

import java.io.Serializable;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.ml.linalg.Vector;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.types.DataTypes;

/**
 * Reads and checks the training rows. Those of weight 0 are dropped.
 *
 * @param classLimit the labels of classes lie below this; 0 for regression
 */
record TrainingRows(
    String featuresCol, String labelCol, String weightCol, int classLimit, long seed)
    implements Serializable {

  private static final int MOST_CLASSES = 10_000;

  /** The reader for an estimator, given the number of classes that the metadata declares, or 0. */
  static TrainingRows of(ForestParams stage, int classes) {
    return new TrainingRows(
        stage.getFeaturesCol(),
        stage.getLabelCol(),
        stage.isDefined(stage.weightCol()) ? stage.getWeightCol() : "",
        !CoreParams.hasClasses(stage) ? 0 : classes > 0 ? classes : MOST_CLASSES,
        stage.getSeed());
  }

  JavaRDD<Example> read(Dataset<?> dataset) {
    Column weight = weightCol.isEmpty() ? lit(1.0) : col(weightCol).cast(DataTypes.DoubleType);
    return dataset
        .select(col(featuresCol), col(labelCol).cast(DataTypes.DoubleType), weight)
        .javaRDD()
        .filter(row -> weight(row) > 0)
        .map(row -> new Example(seed, features(row, 0, featuresCol), label(row), weight(row)));
  }

  static Vector features(Row row, int position, String column) {
    if (row.isNullAt(position)) {
      throw refusal(column, null, "a vector");
    }
    return (Vector) row.get(position);
  }

  private double label(Row row) {
    double label = number(row, 1);
    if (classLimit > 0 && !(label >= 0 && label < classLimit && label == Math.rint(label))) {
      throw refusal(labelCol, row.get(1), "a class from 0 to " + (classLimit - 1));
    }
    if (!Double.isFinite(label)) {
      throw refusal(labelCol, row.get(1), "a finite number");
    }
    return label;
  }

  private double weight(Row row) {
    double weight = number(row, 2);
    if (!Double.isFinite(weight) || weight < 0) {
      throw refusal(weightCol, row.get(2), "a finite weight from 0 up");
    }
    return weight;
  }

  private static double number(Row row, int position) {
    return row.isNullAt(position) ? Double.NaN : row.getDouble(position);
  }

  private static IllegalArgumentException refusal(String column, Object cell, String wanted) {
    return new IllegalArgumentException(
        "column \"%s\" holds %s, but every row needs %s".formatted(column, cell, wanted));
  }
}
