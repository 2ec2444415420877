package rforest.spark;

import java.io.Serializable;
import java.nio.DoubleBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.spark.ml.linalg.Vector;
import rforest.Column;
import rforest.Feature;
import rforest.Layout;
import rforest.SparseMatrix;
import rforest.Table;

/**
 * What each cell of a feature vector means. Turns vectors into a table.
 *
 * @param names one a feature, or none
 * @param levels those of each categorical feature, by position
 */
record VectorLayout(int width, List<String> names, Map<Integer, List<String>> levels)
    implements Serializable {

  /** Stands for any index past a feature's levels. The forest treats it as neutral, and warns. */
  private static final String UNSEEN = "(an index past the levels)";

  static VectorLayout of(List<Feature> features) {
    Map<Integer, List<String>> levels = new HashMap<>();
    for (int i = 0; i < features.size(); i++) {
      if (!features.get(i).levels().isEmpty()) {
        levels.put(i, features.get(i).levels());
      }
    }
    List<String> names = features.stream().map(Feature::name).toList();
    return new VectorLayout(features.size(), names.contains("") ? List.of() : names, levels);
  }

  /**
   * A categorical column has a cell for every row, so too many would make sparse vectors dense.
   * This keeps those with the most levels; the indices of the others are split as numbers.
   */
  VectorLayout keepingSparse(Census census) {
    long most = 16 + 4 * census.entries / census.rows;
    Map<Integer, List<String>> kept = new HashMap<>();
    levels.keySet().stream()
        .sorted(Comparator.<Integer>comparingInt(i -> -levels.get(i).size()).thenComparing(i -> i))
        .limit(most)
        .forEach(i -> kept.put(i, levels.get(i)));
    return new VectorLayout(width, names, kept);
  }

  /**
   * A model's layout as it applies to new vectors, whose metadata may put the same features or
   * levels in another order. Under other names or none, features go by position, as in MLlib.
   */
  VectorLayout matching(VectorLayout given) {
    Map<String, Integer> positions = new HashMap<>();
    names.forEach(name -> positions.put(name, positions.size()));
    boolean byName = !given.names.isEmpty() && positions.keySet().containsAll(given.names);
    Map<Integer, List<String>> matched = new HashMap<>();
    for (int i = 0; i < width; i++) {
      List<String> known = levels.get(byName ? positions.get(given.names.get(i)) : i);
      if (known != null) {
        List<String> theirs = given.levels.getOrDefault(i, known);
        List<String> labels = areIndices(known) || areIndices(theirs) ? known : theirs;
        matched.put(i, Stream.concat(labels.stream(), Stream.of(UNSEEN)).toList());
      }
    }
    boolean reordered = byName && !names.equals(given.names);
    return new VectorLayout(width, reordered ? given.names : List.of(), matched);
  }

  /**
   * The vectors as rows, each in its {@code place}. Sparse ones stay sparse, unless the dense form
   * is the smaller.
   */
  Table table(List<Vector> vectors, IntUnaryOperator place) {
    long entries = 0;
    for (Vector vector : vectors) {
      if (vector.size() != width) {
        throw new IllegalArgumentException(
            "a vector has " + vector.size() + " features, but the model has " + width);
      }
      entries += vector.numActives();
    }
    boolean sparse = isSmallerSparse(entries, (long) vectors.size() * width);
    List<Table> parts = new ArrayList<>();
    int from = 0;
    for (int end : ends()) {
      if (from < end) {
        parts.add(sparse ? sparse(vectors, place, from, end) : dense(vectors, place, from, end));
      }
      if (end < width) {
        parts.add(Table.of(categorical(vectors, place, end)));
      }
      from = end + 1;
    }
    return Table.join(parts);
  }

  static boolean isSmallerSparse(double entries, double cells) {
    return entries * (Integer.BYTES + Double.BYTES) < cells * Double.BYTES;
  }

  /** Where each run of numeric features ends. */
  private int[] ends() {
    IntStream categorical = levels.keySet().stream().mapToInt(i -> i).sorted();
    return IntStream.concat(categorical, IntStream.of(width)).toArray();
  }

  private Table dense(List<Vector> vectors, IntUnaryOperator place, int from, int to) {
    double[] cells = new double[Math.multiplyExact(vectors.size(), to - from)];
    for (int row = 0; row < vectors.size(); row++) {
      Entries entries = Entries.of(vectors.get(row));
      int offset = place.applyAsInt(row) * (to - from) - from;
      for (int i = entries.before(from), end = entries.before(to); i < end; i++) {
        cells[offset + entries.index(i)] = entries.value(i);
      }
    }
    return names.isEmpty()
        ? Table.ofMatrix(DoubleBuffer.wrap(cells), Layout.ROW_MAJOR, to - from)
        : Table.ofMatrix(DoubleBuffer.wrap(cells), Layout.ROW_MAJOR, names.subList(from, to));
  }

  private Table sparse(List<Vector> vectors, IntUnaryOperator place, int from, int to) {
    int[] starts = new int[vectors.size() + 1];
    for (int row = 0; row < vectors.size(); row++) {
      Entries entries = Entries.of(vectors.get(row));
      starts[place.applyAsInt(row) + 1] = entries.before(to) - entries.before(from);
    }
    for (int row = 0; row < vectors.size(); row++) {
      starts[row + 1] = Math.addExact(starts[row], starts[row + 1]);
    }
    int[] indices = new int[starts[vectors.size()]];
    double[] values = new double[indices.length];
    for (int row = 0; row < vectors.size(); row++) {
      Entries entries = Entries.of(vectors.get(row));
      int at = starts[place.applyAsInt(row)];
      for (int i = entries.before(from), end = entries.before(to); i < end; i++, at++) {
        indices[at] = entries.index(i) - from;
        values[at] = entries.value(i);
      }
    }
    List<String> named = names.isEmpty() ? names : names.subList(from, to);
    return Table.ofSparse(
        SparseMatrix.csr(to - from, starts, indices, values), named.toArray(String[]::new));
  }

  private Column categorical(List<Vector> vectors, IntUnaryOperator place, int position) {
    List<String> labels = levels.get(position);
    String name = names.isEmpty() ? "" : names.get(position);
    boolean takesUnseen = labels.get(labels.size() - 1).equals(UNSEEN);
    int[] codes = new int[vectors.size()];
    for (int row = 0; row < codes.length; row++) {
      double cell = vectors.get(row).apply(position);
      if (cell < 0 || cell > Math.floor(cell) || cell >= labels.size() && !takesUnseen) {
        throw new IllegalArgumentException(
            "feature %s is categorical, but %s is not the index of one of its levels"
                .formatted(name.isEmpty() ? position : '"' + name + '"', cell));
      }
      codes[place.applyAsInt(row)] =
          Double.isNaN(cell) ? -1 : (int) Math.min(cell, labels.size() - 1);
    }
    return Column.ofCodes(Feature.categorical(name, labels), codes);
  }

  private static boolean areIndices(List<String> labels) {
    return labels.equals(Attributes.indices(labels.size()));
  }
}
