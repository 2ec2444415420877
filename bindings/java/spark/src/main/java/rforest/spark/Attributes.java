package rforest.spark;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.spark.ml.attribute.Attribute;
import org.apache.spark.ml.attribute.AttributeGroup;
import org.apache.spark.ml.attribute.BinaryAttribute;
import org.apache.spark.ml.attribute.NominalAttribute;
import org.apache.spark.sql.types.StructField;
import rforest.Feature;

/** Reads names and levels from the metadata that MLlib's transformers leave on a column. */
final class Attributes {
  private Attributes() {}

  /**
   * The features of a vector column. They are named only if each has a name of its own, and levels
   * that lack labels go by their indices.
   */
  static List<Feature> features(StructField column, int width) {
    AttributeGroup group = AttributeGroup.fromStructField(column);
    if (group.attributes().isEmpty()) {
      return Collections.nCopies(width, Feature.numeric(""));
    }
    List<Attribute> attributes = List.of(group.attributes().get());
    if (attributes.size() != width) {
      throw new IllegalArgumentException(
          "the metadata of column \"%s\" describes %s features, but %s are expected"
              .formatted(column.name(), attributes.size(), width));
    }
    List<String> names =
        attributes.stream().map(a -> a.name().isDefined() ? a.name().get() : "").toList();
    boolean named = !names.contains("") && areDistinct(names);
    List<Feature> features = new ArrayList<>();
    for (int i = 0; i < width; i++) {
      String name = named ? names.get(i) : "";
      List<String> levels = isUnordered(attributes.get(i)) ? levels(attributes.get(i)) : List.of();
      features.add(levels.isEmpty() ? Feature.numeric(name) : Feature.categorical(name, levels));
    }
    return features;
  }

  /** The classes that a label column declares, if any. */
  static List<String> classes(StructField column) {
    Attribute attribute = Attribute.fromStructField(column);
    return attribute instanceof BinaryAttribute ? indices(2) : levels(attribute);
  }

  /** "0", "1"... */
  static List<String> indices(int count) {
    return IntStream.range(0, count).mapToObj(Integer::toString).toList();
  }

  // Binary and ordered features are split as the numbers that they are.
  private static boolean isUnordered(Attribute attribute) {
    return attribute instanceof NominalAttribute nominal && !nominal.isOrdinal().contains(true);
  }

  private static List<String> levels(Attribute attribute) {
    if (!(attribute instanceof NominalAttribute nominal) || nominal.getNumValues().isEmpty()) {
      return List.of();
    }
    List<String> labels =
        nominal.values().isDefined() ? List.of(nominal.values().get()) : List.of();
    return labels.isEmpty() || !areDistinct(labels)
        ? indices((int) nominal.getNumValues().get())
        : labels;
  }

  private static boolean areDistinct(List<String> labels) {
    return Set.copyOf(labels).size() == labels.size();
  }
}
