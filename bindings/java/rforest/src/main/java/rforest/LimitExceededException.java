package rforest;

/** The data or the result is larger than the library allows. */
public final class LimitExceededException extends ForestException {
  private static final long serialVersionUID = 1L;

  LimitExceededException(String message) {
    super(message);
  }
}
