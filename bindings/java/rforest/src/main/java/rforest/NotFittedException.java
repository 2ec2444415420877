package rforest;

/** The call needs something that no fit has produced. */
public final class NotFittedException extends ForestException {
  private static final long serialVersionUID = 1L;

  NotFittedException(String message) {
    super(message);
  }
}
