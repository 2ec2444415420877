package rforest;

/** The order of the cells in a flat matrix. */
public enum Layout {
  /** One row after another. */
  ROW_MAJOR,
  /** One column after another. */
  COLUMN_MAJOR;

  // The constants stand in the order of the C enumeration, which starts at 1.
  int code() {
    return ordinal() + 1;
  }
}
