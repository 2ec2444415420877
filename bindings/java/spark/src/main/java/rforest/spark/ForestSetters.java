package rforest.spark;

import org.apache.spark.ml.param.Param;

/**
 * An estimator's setters, one for each of the {@link ForestParams}.
 *
 * @param <S> the estimator's own class
 */
@SuppressWarnings("checkstyle:MissingJavadocMethod")
public interface ForestSetters<S> extends ForestParams {
  default S setNumTrees(int value) {
    return with(numTrees(), value);
  }

  default S setMaxDepth(int value) {
    return with(maxDepth(), value);
  }

  default S setMinInstancesPerNode(int value) {
    return with(minInstancesPerNode(), value);
  }

  default S setMinWeightFractionPerNode(double value) {
    return with(minWeightFractionPerNode(), value);
  }

  default S setMinInfoGain(double value) {
    return with(minInfoGain(), value);
  }

  default S setImpurity(String value) {
    return with(impurity(), value);
  }

  default S setFeatureSubsetStrategy(String value) {
    return with(featureSubsetStrategy(), value);
  }

  default S setSubsamplingRate(double value) {
    return with(subsamplingRate(), value);
  }

  default S setBootstrap(boolean value) {
    return with(bootstrap(), value);
  }

  default S setSeed(long value) {
    return with(seed(), value);
  }

  default S setWeightCol(String value) {
    return with(weightCol(), value);
  }

  default S setLeafCol(String value) {
    return with(leafCol(), value);
  }

  default S setNumShards(int value) {
    return with(numShards(), value);
  }

  @SuppressWarnings("checkstyle:AbbreviationAsWordInName")
  default S setTaskMemoryInMB(int value) {
    return with(taskMemoryInMB(), value);
  }

  default S setOobScore(boolean value) {
    return with(oobScore(), value);
  }

  default S setMaxBins(int value) {
    return with(maxBins(), value);
  }

  @SuppressWarnings("checkstyle:AbbreviationAsWordInName")
  default S setMaxMemoryInMB(int value) {
    return with(maxMemoryInMB(), value);
  }

  default S setCacheNodeIds(boolean value) {
    return with(cacheNodeIds(), value);
  }

  default S setCheckpointInterval(int value) {
    return with(checkpointInterval(), value);
  }

  default S setPruneTree(boolean value) {
    return with(pruneTree(), value);
  }

  @SuppressWarnings("unchecked")
  private <T> S with(Param<T> param, T value) {
    return (S) set(param, value);
  }
}
