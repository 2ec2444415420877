import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.io.input.BOMInputStream;
import rforest.Column;
import rforest.Forest;
import rforest.Table;
import rforest.Task;

/** Learns the species of the penguins in penguins.csv, saves the model, and serves one row. */
public final class Penguins {
  private Penguins() {}

  /** Takes no arguments. */
  public static void main(String[] args) throws IOException {
    List<CSVRecord> csv = read(Path.of("penguins.csv"));
    Table x =
        Table.of(
            column(csv, "island", String::valueOf),
            column(csv, "bill_length_mm", Double::valueOf),
            column(csv, "bill_depth_mm", Double::valueOf),
            column(csv, "body_mass_g", Double::valueOf));
    Table y = Table.of(column(csv, "species", String::valueOf));

    Path model = Path.of("penguins.rforest");
    try (Forest forest = Forest.builder(Task.CLASSIFICATION).randomState(1).fit(x, y)) {
      System.out.println(forest.outOfBag().confusion(0));
      System.out.println(forest.importance().permutation(x, y));
      forest.save(model);
    }

    try (Forest forest = Forest.load(model)) {
      Map<String, ?> penguin =
          Map.of(
              "island", "Biscoe", "bill_length_mm", 47.5, "bill_depth_mm", 15, "body_mass_g", 5200);
      System.out.println("The new penguin is a " + forest.byName().label(penguin));
    }
  }

  private static List<CSVRecord> read(Path path) throws IOException {
    CSVFormat.Builder format = CSVFormat.DEFAULT.builder().setHeader().setIgnoreHeaderCase(true);
    format.setAllowMissingColumnNames(true).setTrim(true).setNullString("");
    try (InputStream bytes = BOMInputStream.builder().setPath(path).get()) {
      return CSVParser.parse(bytes, StandardCharsets.UTF_8, format.get()).getRecords();
    }
  }

  private static Column column(List<CSVRecord> csv, String name, Function<String, ?> parse) {
    return Column.of(
        name,
        csv.stream()
            .map(row -> row.get(name))
            .map(cell -> cell == null ? null : parse.apply(cell))
            .toList());
  }
}
