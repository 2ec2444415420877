package rforest.spark;

import java.io.Serializable;
import java.util.Arrays;
import java.util.Comparator;
import org.apache.spark.ml.linalg.SparseVector;
import org.apache.spark.ml.linalg.Vector;

/**
 * A training row. Rows are ordered by their hash, and are equal only if their content is. Like all
 * that goes into an RDD here, this is not a record, because Kryo cannot serialize those.
 */
final class Example implements Comparable<Example>, Serializable {
  private static final long serialVersionUID = 1L;

  private static final Comparator<Example> BY_CONTENT =
      Comparator.<Example>comparingDouble(row -> row.label)
          .thenComparingDouble(row -> row.weight)
          .thenComparing(
              row -> row.features.toSparse(),
              Comparator.comparing(SparseVector::indices, Arrays::compare)
                  .thenComparing(SparseVector::values, Arrays::compare));

  final long hash;
  final Vector features;
  final double label;
  final double weight;

  Example(long seed, Vector features, double label, double weight) {
    this.hash = RowHash.of(seed, features, label, weight);
    this.features = features;
    this.label = label + 0.0;
    this.weight = weight;
  }

  @Override
  public int compareTo(Example other) {
    return hash != other.hash ? Long.compare(hash, other.hash) : BY_CONTENT.compare(this, other);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Example row && compareTo(row) == 0;
  }

  @Override
  public int hashCode() {
    return Long.hashCode(hash);
  }
}
