package rforest.spark;

/**
 * Hands a stage its uid while it is being constructed. Spark's constructors call {@code uid()}, and
 * Java cannot set a field before they run.
 */
final class PendingUid {
  private static final ThreadLocal<String> PENDING = new ThreadLocal<>();

  /** To be made as an argument of {@code this(...)}, which comes before Spark's constructors. */
  PendingUid(String uid) {
    PENDING.set(uid);
  }

  static String get() {
    return PENDING.get();
  }

  String take() {
    String uid = get();
    PENDING.remove();
    return uid;
  }
}
