package rforest.spark;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.spark.ml.linalg.Vector;

/** Cuts a stream of rows into batches of a few megabytes. */
final class Batches {
  private static final int MOST_ROWS = 1 << 14;
  private static final int MOST_ENTRIES = 1 << 20;

  private Batches() {}

  /** A lazy sequence of batches, none of them empty. */
  static <T> Iterator<List<T>> of(Iterator<T> rows, Function<T, Vector> features) {
    return Stream.generate(() -> next(rows, features))
        .takeWhile(batch -> !batch.isEmpty())
        .iterator();
  }

  private static <T> List<T> next(Iterator<T> rows, Function<T, Vector> features) {
    List<T> batch = new ArrayList<>();
    long entries = 0;
    while (batch.size() < MOST_ROWS && entries < MOST_ENTRIES && rows.hasNext()) {
      T row = rows.next();
      batch.add(row);
      entries += features.apply(row).numActives();
    }
    return batch;
  }
}
