package rforest;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/** The native libraries in the jar. They find each other through an {@code $ORIGIN} runpath. */
final class BundledLibrary {
  private static final String PLATFORM =
      System.getProperty("os.name") + "-" + System.getProperty("os.arch");

  private BundledLibrary() {}

  /** Unpacks them into a private folder that lasts only while {@code loader} runs. */
  static void load(Consumer<Path> loader) {
    String parent = System.getProperty("jna.tmpdir", System.getProperty("java.io.tmpdir"));
    try {
      Path folder = Files.createTempDirectory(Path.of(parent).toAbsolutePath(), "rforest");
      try {
        unpack(folder);
        loader.accept(folder.resolve("librforest.so"));
      } finally {
        delete(folder);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(
          "cannot unpack rforest in " + parent + "; set jna.tmpdir to a writable folder", e);
    }
  }

  private static void unpack(Path folder) throws IOException {
    for (String name : names()) {
      try (InputStream library = open(name)) {
        Files.copy(library, folder.resolve(name));
      }
    }
  }

  private static List<String> names() throws IOException {
    try (InputStream index = open("index")) {
      return new String(index.readAllBytes(), UTF_8).lines().toList();
    }
  }

  private static InputStream open(String name) {
    InputStream stream =
        BundledLibrary.class.getResourceAsStream("native/" + PLATFORM + "/" + name);
    if (stream == null) {
      throw new UnsatisfiedLinkError(
          "this rforest jar has no library for " + PLATFORM + "; build the jar on that platform");
    }
    return stream;
  }

  // On a network file system a loaded file may refuse to go, which is no reason to fail.
  private static void delete(Path folder) {
    for (File file : folder.toFile().listFiles()) {
      file.delete();
    }
    folder.toFile().delete();
  }
}
