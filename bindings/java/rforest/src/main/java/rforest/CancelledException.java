package rforest;

/** The thread was interrupted, and stays so, or a {@link Cancellation} was triggered. */
public final class CancelledException extends ForestException {
  private static final long serialVersionUID = 1L;

  CancelledException(String message) {
    super(message);
  }
}
