import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import rforest.Column;
import rforest.Forest;
import rforest.Table;
import rforest.Task;

/** Java's part in the cross-language test. The script beside it describes the commands. */
public final class Relay {
  private static final List<String> CLASSES = List.of("sí", "否", "peut-être");

  private Relay() {}

  /** Runs one command. */
  public static void main(String[] args) throws IOException {
    switch (args[0]) {
      case "train" -> train(Path.of(args[1]), Path.of(args[2]));
      case "predict" ->
          predict(Path.of(args[1]), Path.of(args[2]), Path.of(args[3]), Path.of(args[4]));
      default -> throw new IllegalArgumentException("unknown command " + args[0]);
    }
  }

  private static void train(Path rows, Path model) throws IOException {
    List<String> lines = Files.readAllLines(rows);
    try (Forest forest =
        Forest.builder(Task.CLASSIFICATION)
            .nEstimators(25)
            .randomState(7)
            .cutoff(Map.of("sí", 0.2, "否", 0.5, "peut-être", 0.3))
            .fit(features(lines), Table.of(column(lines, "résultat", String::valueOf)))) {
      forest.save(model);
    }
  }

  private static void predict(Path model, Path rows, Path predictions, Path copy)
      throws IOException {
    Table x = features(Files.readAllLines(rows));
    try (Forest forest = Forest.load(model)) {
      List<String> lines = new ArrayList<>(forest.predict(x).column("résultat").labels());
      Table probabilities = forest.predictProba(x);
      for (String name : CLASSES) {
        Column shares = probabilities.column(name);
        for (int row = 0; row < lines.size(); row++) {
          long bits = Double.doubleToRawLongBits(shares.number(row));
          lines.set(row, lines.get(row) + "\t" + HexFormat.of().toHexDigits(bits));
        }
      }
      Files.write(predictions, lines);
      forest.save(copy);
    }
  }

  private static Table features(List<String> lines) {
    return Table.of(
        column(lines, "größe", Double::valueOf),
        column(lines, "城市", String::valueOf),
        column(lines, "día", LocalDate::parse));
  }

  private static Column column(List<String> lines, String name, Function<String, ?> parse) {
    int index = List.of(lines.get(0).split("\t")).indexOf(name);
    List<Object> cells = new ArrayList<>();
    for (String line : lines.subList(1, lines.size())) {
      String cell = line.split("\t", -1)[index];
      cells.add(cell.isEmpty() ? null : parse.apply(cell));
    }
    return Column.of(name, cells);
  }
}
