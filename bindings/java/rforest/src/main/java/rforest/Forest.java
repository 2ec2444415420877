package rforest;

import java.io.IOException;
import java.io.InputStream;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.io.OutputStream;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;

/**
 * A fitted random forest. It is immutable, and any number of threads may use it at once.
 *
 * <pre>{@code
 * Table x = Table.of(Column.of("island", islands), Column.of("mass", masses));
 * Table y = Table.of(Column.of("species", species));
 * try (Forest forest = Forest.builder(Task.CLASSIFICATION).nEstimators(500).fit(x, y)) {
 *   List<String> predicted = forest.predict(x).column("species").labels();
 * }
 * }</pre>
 *
 * <p>The trees lie outside the Java heap, where the garbage collector does not feel their weight.
 * It frees a forgotten forest in the end, but {@link #close} does so at once.
 */
public final class Forest implements AutoCloseable, Serializable {
  private static final long serialVersionUID = 1L;

  private final transient NativeForest model;

  Forest(NativeForest model) {
    this.model = model;
  }

  /** A builder with every parameter at its default. */
  public static ForestBuilder builder(Task task) {
    return new ForestBuilder(Objects.requireNonNull(task, "task"));
  }

  /** The native library's version, "major.minor.patch". */
  public static String version() {
    return Abi.rf_version();
  }

  /** One row a parameter, with the columns "name", "values", "default", "scope" and "help". */
  public static Table listParameters() {
    return NativeTables.receive(Abi::rf_list_params);
  }

  /** Loads a model file, whichever language saved it. */
  public static Forest load(Path path) throws IOException {
    return new Forest(ModelFiles.load(path));
  }

  /** Reads a model from the rest of the stream, which stays open. */
  public static Forest read(InputStream stream) throws IOException {
    return fromBytes(stream.readAllBytes());
  }

  /** Loads a model from the bytes of its file. */
  public static Forest fromBytes(byte[] bytes) {
    return new Forest(ModelFiles.fromBytes(bytes));
  }

  /** Saves the model. An existing file is replaced in one step. */
  public void save(Path path) throws IOException {
    ModelFiles.save(model, path);
  }

  /** Writes the bytes of the model's file to the stream, which stays open. */
  public void write(OutputStream stream) throws IOException {
    ModelFiles.write(model, stream);
  }

  /** The bytes of the model's file. */
  public byte[] toBytes() {
    return ModelFiles.toBytes(model);
  }

  /** One column an output, with y's name and kind. */
  public Table predict(Table x, CallOption... options) {
    return model.query(Abi::rf_predict, x, options);
  }

  /** One column a class, named by the class, or "output:class" when there are several outputs. */
  public Table predictProba(Table x, CallOption... options) {
    return model.query(Abi::rf_predict_proba, x, options);
  }

  /** The logarithms of {@link #predictProba}. */
  public Table predictLogProba(Table x, CallOption... options) {
    return model.query(Abi::rf_predict_log_proba, x, options);
  }

  /** The columns of {@link #predictProba}: each class's share minus the best other share. */
  public Table decisionFunction(Table x, CallOption... options) {
    return model.query(Abi::rf_decision_function, x, options);
  }

  /** Each tree's own prediction: "tree0", "tree1"..., or "tree0:output" for several outputs. */
  public Table predictTrees(Table x, CallOption... options) {
    return model.query(Abi::rf_predict_trees, x, options);
  }

  /** One column a tree: the leaf that the row reaches, as its "node" in {@link Tree#nodes}. */
  public Table apply(Table x, CallOption... options) {
    return model.query(Abi::rf_apply, x, options);
  }

  /** The {@linkplain OutOfBag#figures figures} for these rows, which count by x's weights. */
  public Table score(Table x, Table y, CallOption... options) {
    return model.query(Abi::rf_score, x, y, options);
  }

  /**
   * Predicts single rows given as maps from feature name to a value that {@link Column#of(String,
   * java.util.Collection)} takes. Null is missing, an absent key is an error, and others are
   * ignored.
   */
  public RowPredictor<Map<String, ?>> byName() {
    return new RowPredictor<>(this, new NamedRows(features()));
  }

  /**
   * Predicts single rows given as arrays in the caller's own layout: a number for each of these
   * features, a level as its index in the feature's list, NaN for a missing cell. Names and levels
   * are matched to the model's here, so a retrained model with another order cannot be misread.
   *
   * @throws SchemaMismatchException if a column of the model is absent or has another kind
   */
  public RowPredictor<double[]> byPosition(List<Feature> layout) {
    return new RowPredictor<>(this, new PositionalRows(List.copyOf(layout), features()));
  }

  /** How the forest does on the training rows that its trees left out. */
  public OutOfBag outOfBag() {
    return new OutOfBag(model);
  }

  /** How much each feature matters. */
  public Importance importance() {
    return new Importance(model);
  }

  /** Why the forest predicts what it does. */
  public Explanation explanation() {
    return new Explanation(model);
  }

  /** Quantiles, intervals and class sets. */
  public Uncertainty uncertainty() {
    return new Uncertainty(model);
  }

  /** How alike the forest finds rows. */
  public Proximity proximity() {
    return new Proximity(model);
  }

  /** One of the trees. */
  public Tree tree(int index) {
    return new Tree(model, Objects.checkIndex(index, treeCount()));
  }

  /** The number of trees. */
  public int treeCount() {
    return Math.toIntExact(model.use(Abi::rf_n_trees));
  }

  /** What the forest learned to do. */
  public Task task() {
    return Task.valueOf(model.use(Abi::rf_task).toUpperCase(Locale.ROOT));
  }

  /** The columns of the x that it was fitted on. */
  public List<Feature> features() {
    return model.get(Abi::rf_features).features();
  }

  /** The columns of the y that it was fitted on. */
  public List<Feature> outputs() {
    return model.get(Abi::rf_outputs).features();
  }

  /** The classes of an output, in the order of the probability columns. */
  public Column classes(int output) {
    Objects.checkIndex(output, outputs().size());
    return model.get((forest, out) -> Abi.rf_classes(forest, output, out)).column(0);
  }

  /** Every parameter's value as text, the drawn seed included. */
  public Map<String, String> parameters() {
    return Collections.unmodifiableMap(model.parameters());
  }

  /** A builder with this forest's task and parameters, its seed included. */
  public ForestBuilder toBuilder() {
    ForestBuilder builder = builder(task());
    parameters().forEach(builder::set);
    return builder;
  }

  /**
   * A copy of the whole forest with other settings, to be closed separately. Voting, cutoff and
   * unseen levels are saved with a model; threads and verbosity are not.
   */
  public Forest with(Setting... settings) {
    return new Forest(Copies.with(model, settings));
  }

  /** A new forest with this many more trees, as one fit would grow it. Takes the training rows. */
  public Forest grow(Table x, Table y, int trees, CallOption... options) {
    return new Forest(Copies.grown(model, x, y, Sizes.checked("trees", trees), options));
  }

  /**
   * A new forest with the trees of all these, and the first one's settings. They need the same
   * task, features and outputs, but not the same training rows. See {@link #computeOutOfBag}.
   */
  public static Forest merge(List<Forest> forests) {
    return new Forest(Copies.merged(forests.stream().map(Forest::model).toList()));
  }

  /** A new forest with the out-of-bag figures, which a merge clears, from the training rows. */
  public Forest computeOutOfBag(Table x, Table y, CallOption... options) {
    return new Forest(Copies.scored(model, x, y, options));
  }

  /**
   * Frees the trees once the calls now running have returned. Later calls, also through predictors
   * and other views, throw {@link IllegalStateException}. Closing again does nothing.
   */
  @Override
  public void close() {
    model.close();
  }

  NativeForest model() {
    return model;
  }

  private Object writeReplace() {
    return new Saved(toBytes());
  }

  private void readObject(ObjectInputStream stream) throws InvalidObjectException {
    throw new InvalidObjectException("a forest is serialized as the bytes of its model file");
  }

  private record Saved(byte[] bytes) implements Serializable {
    private Object readResolve() {
      return fromBytes(bytes);
    }
  }
}
