package rforest.spark;

import java.io.Serializable;
import java.util.List;
import org.apache.spark.SparkContext;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.ml.linalg.Vector;
import org.apache.spark.ml.linalg.Vectors;
import rforest.Forest;
import rforest.Table;

/**
 * A forest that travels as the bytes of its model file, under any of Spark's serializers, and is
 * loaded on first use. A model shares one with its copies.
 */
final class SharedForest implements Serializable {
  private static final long serialVersionUID = 1L;

  final byte[] bytes;

  private transient Forest forest;
  private transient VectorLayout layout;
  private transient VectorLayout byPosition;
  private transient SparkContext broadcaster;
  private transient Broadcast<SharedForest> broadcast;

  SharedForest(byte[] bytes) {
    this.bytes = bytes;
  }

  synchronized Forest forest() {
    if (forest == null) {
      forest = Forest.fromBytes(bytes);
    }
    return forest;
  }

  synchronized VectorLayout layout() {
    if (layout == null) {
      layout = VectorLayout.of(forest().features());
    }
    return layout;
  }

  /** A vector without metadata, as a table of one row. */
  Table row(Vector features) {
    return byPosition().table(List.of(features), row -> row);
  }

  private synchronized VectorLayout byPosition() {
    if (byPosition == null) {
      byPosition = layout().matching(layout());
    }
    return byPosition;
  }

  synchronized Broadcast<SharedForest> broadcast(SparkContext spark) {
    if (broadcaster != spark) {
      broadcast = JavaSparkContext.fromSparkContext(spark).broadcast(new SharedForest(bytes));
      broadcaster = spark;
    }
    return broadcast;
  }

  Vector importances() {
    return Vectors.dense(forest().importance().impurity().column("importance").numbers());
  }
}
