package rforest;

/** A parameter, table or other argument that the library cannot accept. */
public final class InvalidArgumentException extends ForestException {
  private static final long serialVersionUID = 1L;

  InvalidArgumentException(String message) {
    super(message);
  }
}
