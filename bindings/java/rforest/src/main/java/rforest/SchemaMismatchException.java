package rforest;

/** New data lacks one of the model's columns, or has it with another kind. */
public final class SchemaMismatchException extends ForestException {
  private static final long serialVersionUID = 1L;

  SchemaMismatchException(String message) {
    super(message);
  }
}
