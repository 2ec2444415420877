package rforest.spark;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collections;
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
  byte[] grow(Iterator<List<Example>> shard, int first, int end, boolean score) {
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
  byte[] score(Iterator<List<Example>> shard, byte[] model) {
    Tables rows = tables(shard);
    try (Forest forest = Forest.fromBytes(model);
        Forest scored = forest.computeOutOfBag(rows.x, rows.y, Cluster.callOptions())) {
      return scored.toBytes();
    }
  }

  private Tables tables(Iterator<List<Example>> shard) {
    List<Example> rows = new ArrayList<>();
    shard.forEachRemaining(rows::addAll);
    if (rows.isEmpty()) {
      throw new IllegalArgumentException("a shard has no rows; lower numShards");
    }
    Collections.sort(rows);
    Table x = layout.table(rows.stream().map(row -> row.features).toList());
    double[] weights = rows.stream().mapToDouble(row -> row.weight).toArray();
    return new Tables(x.withWeights(weights), Table.of(labels(rows)));
  }

  private Column labels(List<Example> rows) {
    if (classes.isEmpty()) {
      return Column.of(labelName, rows.stream().mapToDouble(row -> row.label).toArray());
    }
    int[] codes = rows.stream().mapToInt(row -> (int) row.label).toArray();
    return Column.ofCodes(Feature.categorical(labelName, classes), codes);
  }
}
