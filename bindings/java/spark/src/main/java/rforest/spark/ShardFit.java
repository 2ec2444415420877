package rforest.spark;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import rforest.Column;
import rforest.Feature;
import rforest.Forest;
import rforest.Table;

/**
 * What a task does with the rows of a shard.
 *
 * @param classes every class of the whole data, none for regression
 */
record ShardFit(CoreParams params, VectorLayout layout, String labelName, List<String> classes)
    implements Serializable {

  private record Tables(Table x, Table y) {}

  /** The model file of the trees from {@code first} up to {@code end}. */
  byte[] grow(Iterator<Example> shard, int first, int end, boolean score) {
    Tables rows = tables(shard);
    try (Forest forest =
        params
            .builder()
            .oobScore(score)
            .fitRange(rows.x, rows.y, first, end - first, Cluster.callOptions())) {
      return forest.toBytes();
    }
  }

  /** The model file of a forest grown on this shard, with its out-of-bag figures. */
  byte[] score(Iterator<Example> shard, byte[] model) {
    Tables rows = tables(shard);
    try (Forest forest = Forest.fromBytes(model);
        Forest scored = forest.computeOutOfBag(rows.x, rows.y, Cluster.callOptions())) {
      return scored.toBytes();
    }
  }

  private Tables tables(Iterator<Example> shard) {
    List<Example> rows = new ArrayList<>();
    shard.forEachRemaining(rows::add);
    if (rows.isEmpty()) {
      throw new IllegalArgumentException("a shard has no rows; lower numShards");
    }
    // Reading rows as they came and writing each to its place is far faster than the reverse.
    int[] places = places(rows);
    double[] labels = new double[rows.size()];
    double[] weights = new double[rows.size()];
    for (int i = 0; i < places.length; i++) {
      labels[places[i]] = rows.get(i).label;
      weights[places[i]] = rows.get(i).weight;
    }
    Table x = layout.table(rows.stream().map(row -> row.features).toList(), i -> places[i]);
    return new Tables(x.withWeights(weights), Table.of(labels(labels)));
  }

  /** Each row's place in ascending order. */
  static int[] places(List<Example> rows) {
    // A key is the high half of the hash, then the index. Few rows tie, and those are compared.
    long[] keys = new long[rows.size()];
    Arrays.setAll(keys, i -> rows.get(i).hash >> 32 << 32 | i);
    Arrays.sort(keys);
    int[] places = new int[keys.length];
    List<Integer> tied = new ArrayList<>();
    for (int place = 0; place < keys.length; tied.clear()) {
      for (int i = place; i < keys.length && keys[i] >> 32 == keys[place] >> 32; i++) {
        tied.add((int) keys[i]);
      }
      tied.sort(Comparator.comparing(rows::get));
      for (int row : tied) {
        places[row] = place++;
      }
    }
    return places;
  }

  private Column labels(double[] labels) {
    if (classes.isEmpty()) {
      return Column.of(labelName, labels);
    }
    int[] codes = Arrays.stream(labels).mapToInt(label -> (int) label).toArray();
    return Column.ofCodes(Feature.categorical(labelName, classes), codes);
  }
}
