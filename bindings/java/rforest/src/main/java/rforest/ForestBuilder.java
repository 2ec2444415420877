package rforest;

import static rforest.ParameterText.byLabel;
import static rforest.ParameterText.fraction;
import static rforest.ParameterText.properFraction;
import static rforest.ParameterText.word;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/**
 * The parameters of a forest, under the library's names in camel case. The library checks them when
 * they are used. A builder holds no native memory and can fit any number of forests.
 */
public final class ForestBuilder {
  private final Task task;
  private final Map<String, String> parameters = new LinkedHashMap<>();

  ForestBuilder(Task task) {
    this.task = task;
  }

  /** Fits a forest. Several columns of y mean several outputs. */
  public Forest fit(Table x, Table y, CallOption... options) {
    return fitBy(
        options,
        (forest, call) -> Abi.rf_fit(forest, call.lend(x), call.lendIfGiven(y), call.handle));
  }

  /** Fits an {@linkplain Task#UNSUPERVISED unsupervised} forest. */
  public Forest fit(Table x, CallOption... options) {
    return fit(x, null, options);
  }

  /**
   * Fits only {@code count} trees, from the index {@code first}. With one {@link #randomState},
   * ranges {@linkplain Forest#merge merge} into the forest that a single fit grows.
   */
  public Forest fitRange(Table x, Table y, int first, int count, CallOption... options) {
    long from = Sizes.checked("first", first);
    long trees = Sizes.checked("count", count);
    return fitBy(
        options,
        (forest, call) ->
            Abi.rf_fit_range(forest, call.lend(x), call.lendIfGiven(y), from, trees, call.handle));
  }

  /** An imputer with the parameters set so far. */
  public Imputer imputer() {
    return new Imputer(unfitted());
  }

  /** A tuner of {@code max_features}, with the other parameters set so far. */
  public Tuner tuner() {
    return new Tuner(unfitted(), List.of(), Figure.ERROR);
  }

  /** The number of trees, 100 by default. */
  @SuppressWarnings("checkstyle:MethodName")
  public ForestBuilder nEstimators(int trees) {
    return number("n_estimators", trees);
  }

  /** Whether rows are drawn with replacement, as by default. */
  public ForestBuilder bootstrap(boolean withReplacement) {
    return set("bootstrap", Boolean.toString(withReplacement));
  }

  /** The number of rows drawn for a tree, at least 2. By default, as many as there are. */
  public ForestBuilder maxSamplesCount(int rows) {
    return number("max_samples", ParameterText.sampleCount(rows));
  }

  /** The number of rows drawn for a tree from each class, by label, each at least 2. */
  public ForestBuilder maxSamplesCount(Map<String, Integer> byClass) {
    byClass.values().forEach(ParameterText::sampleCount);
    return set("max_samples", byLabel(byClass));
  }

  /** The share of the rows drawn for a tree. */
  public ForestBuilder maxSamplesFraction(double share) {
    return set("max_samples", fraction("max_samples", share));
  }

  /** The share of each class's rows drawn for a tree, by label. */
  public ForestBuilder maxSamplesFraction(Map<String, Double> byClass) {
    byClass.values().forEach(share -> fraction("max_samples", share));
    return set("max_samples", byLabel(byClass));
  }

  /** How a tree's rows are drawn from the classes. */
  public ForestBuilder sampling(Sampling sampling) {
    return set("sampling", word(sampling));
  }

  /** Whether the fit computes the out-of-bag figures, as by default. */
  public ForestBuilder oobScore(boolean compute) {
    return set("oob_score", Boolean.toString(compute));
  }

  /** The impurity that splits reduce. */
  public ForestBuilder criterion(Criterion criterion) {
    return set("criterion", word(criterion));
  }

  /** The rule for the number of features tried at a node. */
  public ForestBuilder maxFeatures(MaxFeatures rule) {
    return set("max_features", word(rule));
  }

  /** The number of features tried at a node. */
  public ForestBuilder maxFeaturesCount(int features) {
    return number("max_features", features);
  }

  /** The share of the features tried at a node. */
  public ForestBuilder maxFeaturesFraction(double share) {
    return set("max_features", fraction("max_features", share));
  }

  /** The greatest depth of a tree, unlimited by default. */
  public ForestBuilder maxDepth(int depth) {
    return number("max_depth", depth);
  }

  /** The most leaves in a tree, which then grows best-first. Unlimited by default. */
  public ForestBuilder maxLeafNodes(int leaves) {
    return number("max_leaf_nodes", leaves);
  }

  /** The fewest distinct rows in a node that is split, 2 by default. */
  public ForestBuilder minSamplesSplitCount(int rows) {
    return number("min_samples_split", rows);
  }

  /** The least share of the rows in a node that is split, below 1. */
  public ForestBuilder minSamplesSplitFraction(double share) {
    return set("min_samples_split", properFraction("min_samples_split", share));
  }

  /** The fewest distinct rows in a leaf, 1 by default. */
  public ForestBuilder minSamplesLeafCount(int rows) {
    return number("min_samples_leaf", rows);
  }

  /** The least share of the rows in a leaf, below 1. */
  public ForestBuilder minSamplesLeafFraction(double share) {
    return set("min_samples_leaf", properFraction("min_samples_leaf", share));
  }

  /** The least share of a tree's total weight in a leaf, 0 by default. */
  public ForestBuilder minWeightFractionLeaf(double share) {
    return set("min_weight_fraction_leaf", Double.toString(share));
  }

  /** A node whose own impurity is at or below this is a leaf; 0 by default. */
  public ForestBuilder minImpuritySplit(double impurity) {
    return set("min_impurity_split", Double.toString(impurity));
  }

  /** A node whose best weighted gain is below this is a leaf; 0 by default. */
  public ForestBuilder minImpurityDecrease(double gain) {
    return set("min_impurity_decrease", Double.toString(gain));
  }

  /** Which thresholds a node tries. */
  public ForestBuilder splitSearch(SplitSearch search) {
    return set("split_search", word(search));
  }

  /** The rule for the weights of classes. */
  public ForestBuilder classWeight(ClassWeight rule) {
    return set("class_weight", word(rule));
  }

  /** The weights of classes, by label. */
  public ForestBuilder classWeight(Map<String, Double> byClass) {
    return set("class_weight", byLabel(byClass));
  }

  /** Whether a regression forest keeps what {@link Uncertainty#quantiles} needs; not by default. */
  public ForestBuilder quantiles(boolean keep) {
    return set("quantiles", Boolean.toString(keep));
  }

  /**
   * The way in which the prediction, or the later of two classes' share, must follow each feature.
   * Features go by name, or by "x0", "x1"... if they have none.
   */
  public ForestBuilder monotonicCst(Map<String, Monotonic> byFeature) {
    Map<String, Integer> signs = new LinkedHashMap<>();
    byFeature.forEach((name, direction) -> signs.put(name, direction.sign));
    return set("monotonic_cst", byLabel(signs));
  }

  /** How the {@link #imputer} fills gaps. */
  public ForestBuilder imputeMethod(ImputeMethod method) {
    return set("impute_method", word(method));
  }

  /** The most rounds that the {@link #imputer} runs, 10 by default. */
  public ForestBuilder imputeMaxIter(int rounds) {
    return number("impute_max_iter", rounds);
  }

  /**
   * The seed, read as unsigned. By default one is drawn, which {@link Forest#parameters} reports.
   */
  public ForestBuilder randomState(long seed) {
    return set("random_state", Long.toUnsignedString(seed));
  }

  /** How the trees' predictions are combined. */
  public ForestBuilder voting(Voting voting) {
    return set(voting);
  }

  /** See {@link Setting#cutoff}. */
  public ForestBuilder cutoff(Map<String, Double> byClass) {
    return set(Setting.cutoff(byClass));
  }

  /** What becomes of a level that the training data lacked. */
  public ForestBuilder unseenLevels(UnseenLevels policy) {
    return set(policy);
  }

  /** See {@link Setting#nJobs}. */
  @SuppressWarnings("checkstyle:MethodName")
  public ForestBuilder nJobs(int threads) {
    return set(Setting.nJobs(threads));
  }

  /** See {@link Setting#verbose}. */
  public ForestBuilder verbose(boolean verbose) {
    return set(Setting.verbose(verbose));
  }

  /** Sets a parameter by the name and text that {@link Forest#listParameters} gives. */
  public ForestBuilder set(String parameter, String value) {
    parameters.put(Text.checked(parameter), Text.checked(value));
    return this;
  }

  private ForestBuilder set(Setting setting) {
    return set(setting.parameter(), setting.value());
  }

  private ForestBuilder number(String parameter, int value) {
    return set(parameter, Integer.toString(value));
  }

  Map<String, String> parameters() {
    return new LinkedHashMap<>(parameters);
  }

  private Forest fitBy(CallOption[] options, NativeForest.Change fit) {
    return new Forest(unfitted().get().change(options, fit));
  }

  private Supplier<NativeForest> unfitted() {
    String name = word(task);
    Map<String, String> snapshot = parameters();
    return () -> new NativeForest(out -> Abi.rf_create(name, out)).configure(snapshot);
  }
}
