package rforest;

/** Memory outside the Java heap ran out. */
public final class NativeMemoryException extends ForestException {
  private static final long serialVersionUID = 1L;

  NativeMemoryException(String message) {
    super(message);
  }
}
