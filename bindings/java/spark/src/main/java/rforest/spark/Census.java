package rforest.spark;

import java.io.Serializable;
import java.util.Arrays;

/** What must be known of the training rows before any tree is grown. */
final class Census implements Serializable {
  private static final long serialVersionUID = 1L;

  long rows;
  long entries;
  int width;

  /** The rows of each class, up to the last that has any. Empty for regression. */
  long[] classRows = {};

  /** Adds the row to this one. */
  Census add(Example row, boolean hasClasses) {
    count(1, row.features.numActives(), row.features.size());
    if (hasClasses) {
      countClass((int) row.label, 1);
    }
    return this;
  }

  /** Adds the other to this one. */
  Census add(Census other) {
    if (other.rows > 0) {
      count(other.rows, other.entries, other.width);
    }
    for (int label = other.classRows.length - 1; label >= 0; label--) {
      countClass(label, other.classRows[label]);
    }
    return this;
  }

  private void count(long moreRows, long moreEntries, int theirWidth) {
    if (rows > 0 && width != theirWidth) {
      throw new IllegalArgumentException(
          "the feature vectors differ in size: " + width + " and " + theirWidth);
    }
    width = theirWidth;
    rows += moreRows;
    entries += moreEntries;
  }

  private void countClass(int label, long moreRows) {
    if (label >= classRows.length) {
      classRows = Arrays.copyOf(classRows, label + 1);
    }
    classRows[label] += moreRows;
  }
}
