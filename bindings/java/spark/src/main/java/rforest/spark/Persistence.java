package rforest.spark;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.function.BiFunction;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.spark.SparkContext;
import org.apache.spark.ml.param.Params;
import org.apache.spark.ml.util.DefaultParamsReader;
import org.apache.spark.ml.util.DefaultParamsWriter;
import org.apache.spark.ml.util.MLReader;
import org.apache.spark.ml.util.MLWriter;

/** Saves a stage as MLlib does, with a model's forest beside the metadata as an ordinary file. */
final class Persistence {
  static final String MODEL_FILE = "model.rforest";

  private Persistence() {}

  static MLWriter writer(Params model, SharedForest forest) {
    return new DefaultParamsWriter(model) {
      @Override
      public void saveImpl(String folder) {
        super.saveImpl(folder);
        Path file = new Path(folder, MODEL_FILE);
        try (OutputStream stream = fileSystem(file, sc()).create(file)) {
          stream.write(forest.bytes);
        } catch (IOException e) {
          throw new UncheckedIOException(e);
        }
      }
    };
  }

  /** Reads a stage that is all parameters. */
  static <T> MLReader<T> reader(Class<T> type) {
    return new Reader<>(type);
  }

  /** Reads a model, which {@code attach} gives its forest. */
  static <T> MLReader<T> reader(Class<T> type, BiFunction<T, SharedForest, T> attach) {
    return new Reader<>(type) {
      @Override
      public T load(String folder) {
        T model = super.load(folder);
        Path file = new Path(folder, MODEL_FILE);
        try (InputStream stream = fileSystem(file, sc()).open(file)) {
          SharedForest forest = new SharedForest(stream.readAllBytes());
          forest.forest(); // finds a damaged file now, and not in a task
          return attach.apply(model, forest);
        } catch (IOException e) {
          throw new UncheckedIOException(e);
        }
      }
    };
  }

  private static FileSystem fileSystem(Path file, SparkContext spark) throws IOException {
    return file.getFileSystem(spark.hadoopConfiguration());
  }

  private static class Reader<T> extends DefaultParamsReader<T> {
    private final Class<T> type;

    Reader(Class<T> type) {
      this.type = type;
    }

    @Override
    public T load(String folder) {
      Object stage = super.load(folder);
      if (!type.isInstance(stage)) {
        throw new IllegalArgumentException(
            folder + " holds a " + stage.getClass().getName() + ", not a " + type.getName());
      }
      return type.cast(stage);
    }
  }
}
