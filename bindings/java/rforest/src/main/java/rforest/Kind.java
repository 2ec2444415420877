package rforest;

/** What a column holds. */
public enum Kind {
  /** Numbers. */
  NUMERIC,
  /** Levels in no order. */
  CATEGORICAL,
  /** Levels whose order matters. */
  ORDERED;

  // The constants stand in the order of the C enumeration, which starts at 1.
  static Kind of(int code) {
    return values()[code - 1];
  }
}
