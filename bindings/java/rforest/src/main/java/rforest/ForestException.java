package rforest;

import java.io.IOException;
import java.io.UncheckedIOException;

/**
 * A failure in the library. Each kind has a subclass; this class itself means an internal fault.
 */
public class ForestException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  ForestException(String message) {
    super(message);
  }

  /** Frees and throws the {@code rf_error}, if there is one. */
  static void check(long error) {
    if (error == Abi.NULL) {
      return;
    }
    try {
      throw of(Abi.rf_error_code(error), Abi.rf_error_message(error));
    } finally {
      Abi.rf_error_free(error);
    }
  }

  static RuntimeException of(int code, String message) {
    return switch (code) {
      case 1 -> new InvalidArgumentException(message);
      case 2 -> new NotFittedException(message);
      case 3 -> new SchemaMismatchException(message);
      case 4 -> new LimitExceededException(message);
      case 5 -> new UncheckedIOException(new IOException(message));
      case 6 -> new CorruptModelException(message);
      case 7 -> new NewerFormatException(message);
      case 8 -> new NativeMemoryException(message);
      case 9 -> new CancelledException(message);
      default -> new ForestException(message);
    };
  }
}
