package rforest;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;

/** Saves and loads models. Files, streams and arrays all hold the same bytes. */
final class ModelFiles {
  private static final int LONGEST_ARRAY = Integer.MAX_VALUE - 8;

  private ModelFiles() {}

  static void save(NativeForest model, Path path) throws IOException {
    try {
      ForestException.check(model.use(forest -> Abi.rf_save(forest, nameOf(path))));
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }

  static NativeForest load(Path path) throws IOException {
    try {
      return new NativeForest(out -> Abi.rf_load(nameOf(path), out));
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }

  static void write(NativeForest model, OutputStream stream) throws IOException {
    try (Arena arena = new Arena()) {
      long bytes = saveBytes(model, arena);
      long size = Abi.rf_bytes_size(bytes);
      for (long done = 0; done < size; done += Arena.WINDOW) {
        stream.write(copy(bytes, done, (int) Math.min(Arena.WINDOW, size - done)));
      }
    }
  }

  static byte[] toBytes(NativeForest model) {
    try (Arena arena = new Arena()) {
      long bytes = saveBytes(model, arena);
      long size = Abi.rf_bytes_size(bytes);
      if (size > LONGEST_ARRAY) {
        throw new LimitExceededException(
            "the model has " + size + " bytes, more than an array holds; save it to a file");
      }
      return copy(bytes, 0, (int) size);
    }
  }

  static NativeForest fromBytes(byte[] bytes) {
    try (Arena arena = new Arena()) {
      long data = Numbers.unsigned(bytes).address(arena);
      return new NativeForest(out -> Abi.rf_load_bytes(data, bytes.length, out));
    }
  }

  static NativeForest duplicate(NativeForest model) {
    try (Arena arena = new Arena()) {
      long bytes = saveBytes(model, arena);
      return new NativeForest(
          out -> Abi.rf_load_bytes(Abi.rf_bytes_data(bytes), Abi.rf_bytes_size(bytes), out));
    }
  }

  private static long saveBytes(NativeForest model, Arena arena) {
    return model.use(
        forest -> arena.own(out -> Abi.rf_save_bytes(forest, out), Abi::rf_bytes_free));
  }

  private static byte[] copy(long bytes, long offset, int size) {
    byte[] copy = new byte[size];
    Abi.bytesAt(Abi.rf_bytes_data(bytes) + offset, size).get(copy);
    return copy;
  }

  // toFile refuses a path in a zip or another file system that the library cannot see.
  private static String nameOf(Path path) {
    return path.toFile().getAbsolutePath();
  }
}
