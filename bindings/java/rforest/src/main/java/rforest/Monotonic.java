package rforest;

/** How a prediction may change as a feature rises. */
public enum Monotonic {
  /** It never rises. */
  DECREASING(-1),
  /** In any way. The default. */
  FREE(0),
  /** It never falls. */
  INCREASING(1);

  final int sign;

  Monotonic(int sign) {
    this.sign = sign;
  }
}
