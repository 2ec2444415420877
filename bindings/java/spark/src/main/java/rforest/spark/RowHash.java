package rforest.spark;

import org.apache.spark.ml.linalg.Vector;

/**
 * The hash that orders and shards training rows. A fit with one shard gives the forest that one
 * machine grows from the rows in ascending order of it.
 */
public final class RowHash {
  private RowHash() {}

  /** A row's hash, the same for a vector's dense and sparse forms. The usual weight is 1. */
  public static long of(long seed, Vector features, double label, double weight) {
    Entries entries = Entries.of(features);
    long hash = mix(mix(mix(0, seed), bits(label)), bits(weight));
    long sum = 0;
    for (int i = 0; i < entries.size(); i++) {
      if (entries.value(i) != 0) {
        sum += mix(mix(hash, entries.index(i)), bits(entries.value(i)));
      }
    }
    return mix(hash, sum);
  }

  /** Folds a word into a hash, with SplitMix64's finalizer. */
  static long mix(long hash, long word) {
    long mixed = (hash ^ word) + 0x9e3779b97f4a7c15L;
    mixed = (mixed ^ mixed >>> 30) * 0xbf58476d1ce4e5b9L;
    mixed = (mixed ^ mixed >>> 27) * 0x94d049bb133111ebL;
    return mixed ^ mixed >>> 31;
  }

  /** The same for every NaN, and for both zeros. */
  private static long bits(double value) {
    return Double.doubleToLongBits(value + 0.0);
  }
}
