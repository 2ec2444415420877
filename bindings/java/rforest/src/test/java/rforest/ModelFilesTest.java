package rforest;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static rforest.Fixtures.CLASSES;
import static rforest.Fixtures.X;
import static rforest.Fixtures.assertRefused;
import static rforest.Fixtures.assertSameTable;
import static rforest.Fixtures.classifier;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ModelFilesTest {
  private final Forest forest = classifier().cutoff(Map.of("sí", 0.05, "no", 0.95)).fit(X, CLASSES);

  @Test
  void fileStreamAndArrayHoldTheSameModel(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("a model");
    forest.save(file);
    ByteArrayOutputStream stream = new ByteArrayOutputStream();
    forest.write(stream);
    assertArrayEquals(Files.readAllBytes(file), stream.toByteArray());
    assertArrayEquals(Files.readAllBytes(file), forest.toBytes());
    assertSameModel(Forest.load(file));
    assertSameModel(Forest.read(new ByteArrayInputStream(stream.toByteArray())));
  }

  @Test
  void survivesSerialization() throws IOException, ClassNotFoundException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
      out.writeObject(forest);
    }
    try (ObjectInputStream in =
        new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray()))) {
      assertSameModel((Forest) in.readObject());
    }
  }

  @Test
  void damagedBytesAreCorrupt() {
    byte[] bytes = forest.toBytes();
    assertThrows(CorruptModelException.class, () -> Forest.fromBytes(new byte[0]));
    assertThrows(
        CorruptModelException.class,
        () -> Forest.fromBytes(Arrays.copyOf(bytes, bytes.length - 1)));
    bytes[bytes.length / 2] ^= 1;
    assertThrows(CorruptModelException.class, () -> Forest.fromBytes(bytes));
  }

  @Test
  void fileFailuresAreCheckedAndNameThePath(@TempDir Path folder) {
    Path nowhere = folder.resolve("absent/model");
    assertRefused(IOException.class, "absent/model", () -> Forest.load(nowhere));
    assertRefused(IOException.class, "absent/model", () -> forest.save(nowhere));
  }

  private void assertSameModel(Forest copy) {
    try (copy) {
      assertSameTable(forest.predict(X), copy.predict(X));
      assertSameTable(forest.predictProba(X), copy.predictProba(X));
    }
  }
}
