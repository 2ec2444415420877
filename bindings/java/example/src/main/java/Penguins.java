import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import rforest.Column;
import rforest.Forest;
import rforest.Table;
import rforest.Task;

/** Learns the species of the penguins in penguins.csv, saves the model, and serves one row. */
public final class Penguins {
  private Penguins() {}

  /** Takes no arguments. */
  public static void main(String[] args) throws IOException {
    List<String> csv = Files.readAllLines(Path.of("penguins.csv"));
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

  private static Column column(List<String> csv, String name, Function<String, ?> parse) {
    int index = List.of(csv.get(0).split(",")).indexOf(name);
    return Column.of(
        name,
        csv.stream()
            .skip(1)
            .map(line -> line.split(",", -1)[index])
            .map(cell -> cell.isEmpty() ? null : parse.apply(cell))
            .toList());
  }
}
