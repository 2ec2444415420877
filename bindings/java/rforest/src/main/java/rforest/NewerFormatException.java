package rforest;

/** The model was saved by a later release, in a format that this one cannot read. */
public final class NewerFormatException extends ForestException {
  private static final long serialVersionUID = 1L;

  NewerFormatException(String message) {
    super(message);
  }
}
