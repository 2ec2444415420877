package rforest.spark;

import java.util.Arrays;
import org.apache.spark.ml.linalg.SparseVector;
import org.apache.spark.ml.linalg.Vector;

/**
 * The cells that a vector stores, in ascending order, without a copy.
 *
 * @param indices null for a dense vector
 */
record Entries(int[] indices, double[] values) {
  static Entries of(Vector vector) {
    return vector instanceof SparseVector sparse
        ? new Entries(sparse.indices(), sparse.values())
        : new Entries(null, vector.toArray());
  }

  int size() {
    return values.length;
  }

  int index(int entry) {
    return indices == null ? entry : indices[entry];
  }

  double value(int entry) {
    return values[entry];
  }

  /** The number of entries before this index. */
  int before(int index) {
    if (indices == null) {
      return index;
    }
    int found = Arrays.binarySearch(indices, index);
    return found >= 0 ? found : -found - 1;
  }
}
