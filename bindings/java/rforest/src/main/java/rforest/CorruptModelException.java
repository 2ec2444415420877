package rforest;

/** The bytes are not a model, or have been damaged. */
public final class CorruptModelException extends ForestException {
  private static final long serialVersionUID = 1L;

  CorruptModelException(String message) {
    super(message);
  }
}
