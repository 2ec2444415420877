package rforest.spark;

import static org.apache.spark.ml.param.ParamValidators.gtEq;
import static org.apache.spark.ml.param.ParamValidators.inRange;

import org.apache.spark.ml.PredictorParams;
import org.apache.spark.ml.param.BooleanParam;
import org.apache.spark.ml.param.DoubleParam;
import org.apache.spark.ml.param.IntParam;
import org.apache.spark.ml.param.LongParam;
import org.apache.spark.ml.param.Param;
import org.apache.spark.ml.param.shared.HasWeightCol;

/**
 * The parameters that the estimators and their models share, under MLlib's names. Spark knows a
 * {@link Param} by its owner and name, so none needs to be stored.
 */
@SuppressWarnings("checkstyle:MissingJavadocMethod")
public interface ForestParams extends PredictorParams, HasWeightCol {
  /** The number of trees, 20 by default. */
  default IntParam numTrees() {
    return new IntParam(this, "numTrees", "The number of trees, 20 by default.", gtEq(1));
  }

  default int getNumTrees() {
    return (int) getOrDefault(numTrees());
  }

  /** The most splits from the root to a leaf, 5 by default. It may exceed 30. */
  default IntParam maxDepth() {
    return new IntParam(
        this,
        "maxDepth",
        "The most splits from the root to a leaf, 5 by default. It may exceed 30.",
        gtEq(0));
  }

  default int getMaxDepth() {
    return (int) getOrDefault(maxDepth());
  }

  /** The fewest distinct rows in a leaf, 1 by default. */
  default IntParam minInstancesPerNode() {
    return new IntParam(
        this, "minInstancesPerNode", "The fewest distinct rows in a leaf, 1 by default.", gtEq(1));
  }

  default int getMinInstancesPerNode() {
    return (int) getOrDefault(minInstancesPerNode());
  }

  /** The least share of a tree's weight in a leaf, 0 by default. */
  default DoubleParam minWeightFractionPerNode() {
    return new DoubleParam(
        this,
        "minWeightFractionPerNode",
        "The least share of a tree's weight in a leaf, 0 by default.",
        inRange(0, 0.5));
  }

  default double getMinWeightFractionPerNode() {
    return (double) getOrDefault(minWeightFractionPerNode());
  }

  /** The least gain of a split, times its node's share of the weight; 0 by default. */
  default DoubleParam minInfoGain() {
    return new DoubleParam(
        this,
        "minInfoGain",
        "The least gain of a split, times its node's share of the weight; 0 by default.",
        gtEq(0));
  }

  default double getMinInfoGain() {
    return (double) getOrDefault(minInfoGain());
  }

  /** What splits lower: gini (the default) or entropy; variance for regression. */
  default Param<String> impurity() {
    return new Param<>(
        this,
        "impurity",
        "What splits lower: gini (the default) or entropy; variance for regression.",
        Validator.oneOf(CoreParams.impurities(this)));
  }

  default String getImpurity() {
    return getOrDefault(impurity());
  }

  /** Features tried at a node: auto, all, sqrt, log2, onethird, a count or a fraction. */
  default Param<String> featureSubsetStrategy() {
    return new Param<>(
        this,
        "featureSubsetStrategy",
        "Features tried at a node: auto, all, sqrt, log2, onethird, a count or a fraction.",
        (Validator) FeatureSubset::isValid);
  }

  default String getFeatureSubsetStrategy() {
    return getOrDefault(featureSubsetStrategy());
  }

  /** The share of the rows drawn for a tree, 1 by default. */
  default DoubleParam subsamplingRate() {
    return new DoubleParam(
        this,
        "subsamplingRate",
        "The share of the rows drawn for a tree, 1 by default.",
        inRange(0, 1, false, true));
  }

  default double getSubsamplingRate() {
    return (double) getOrDefault(subsamplingRate());
  }

  /** Whether rows are drawn with replacement, as by default. */
  default BooleanParam bootstrap() {
    return new BooleanParam(
        this, "bootstrap", "Whether rows are drawn with replacement, as by default.");
  }

  default boolean getBootstrap() {
    return (boolean) getOrDefault(bootstrap());
  }

  /** The seed of the trees and of the order of the rows, 0 by default. */
  default LongParam seed() {
    return new LongParam(
        this, "seed", "The seed of the trees and of the order of the rows, 0 by default.");
  }

  default long getSeed() {
    return (long) getOrDefault(seed());
  }

  /** The column of row weights, none by default. */
  @Override
  default Param<String> weightCol() {
    return new Param<>(this, "weightCol", "The column of row weights, none by default.");
  }

  /** The output column of each tree's leaf, none by default. */
  default Param<String> leafCol() {
    return new Param<>(this, "leafCol", "The output column of each tree's leaf, none by default.");
  }

  default String getLeafCol() {
    return getOrDefault(leafCol());
  }

  /** The number of shards. 1 gives every tree all rows; 0, the default, chooses. */
  default IntParam numShards() {
    return new IntParam(
        this,
        "numShards",
        "The number of shards. 1 gives every tree all rows; 0, the default, chooses.",
        gtEq(0));
  }

  default int getNumShards() {
    return (int) getOrDefault(numShards());
  }

  /** The memory that a shard must fit. 0, the default, reads Spark's settings. */
  @SuppressWarnings("checkstyle:AbbreviationAsWordInName")
  default IntParam taskMemoryInMB() {
    return new IntParam(
        this,
        "taskMemoryInMB",
        "The memory that a shard must fit. 0, the default, reads Spark's settings.",
        gtEq(0));
  }

  @SuppressWarnings("checkstyle:AbbreviationAsWordInName")
  default int getTaskMemoryInMB() {
    return (int) getOrDefault(taskMemoryInMB());
  }

  /** Whether a fit with one shard computes the out-of-bag figures, as by default. */
  default BooleanParam oobScore() {
    return new BooleanParam(
        this,
        "oobScore",
        "Whether a fit with one shard computes the out-of-bag figures, as by default.");
  }

  default boolean getOobScore() {
    return (boolean) getOrDefault(oobScore());
  }

  /** Accepted for MLlib's sake, with no effect. */
  default IntParam maxBins() {
    return new IntParam(this, "maxBins", "Accepted for MLlib's sake, with no effect.");
  }

  default int getMaxBins() {
    return (int) getOrDefault(maxBins());
  }

  /** Accepted for MLlib's sake, with no effect. */
  @SuppressWarnings("checkstyle:AbbreviationAsWordInName")
  default IntParam maxMemoryInMB() {
    return new IntParam(this, "maxMemoryInMB", "Accepted for MLlib's sake, with no effect.");
  }

  @SuppressWarnings("checkstyle:AbbreviationAsWordInName")
  default int getMaxMemoryInMB() {
    return (int) getOrDefault(maxMemoryInMB());
  }

  /** Accepted for MLlib's sake, with no effect. */
  default BooleanParam cacheNodeIds() {
    return new BooleanParam(this, "cacheNodeIds", "Accepted for MLlib's sake, with no effect.");
  }

  default boolean getCacheNodeIds() {
    return (boolean) getOrDefault(cacheNodeIds());
  }

  /** Accepted for MLlib's sake, with no effect. */
  default IntParam checkpointInterval() {
    return new IntParam(this, "checkpointInterval", "Accepted for MLlib's sake, with no effect.");
  }

  default int getCheckpointInterval() {
    return (int) getOrDefault(checkpointInterval());
  }

  /** Accepted for MLlib's sake, with no effect. */
  default BooleanParam pruneTree() {
    return new BooleanParam(this, "pruneTree", "Accepted for MLlib's sake, with no effect.");
  }

  default boolean getPruneTree() {
    return (boolean) getOrDefault(pruneTree());
  }

  /** How Scala would store {@link #weightCol}. Spark looks for that trait to pass weights on. */
  @Override
  @SuppressWarnings("checkstyle:MethodName")
  default void org$apache$spark$ml$param$shared$HasWeightCol$_setter_$weightCol_$eq(
      Param<String> unused) {}
}
