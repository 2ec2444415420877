package rforest.spark;

import java.io.Serializable;
import java.util.List;
import org.apache.spark.ml.classification.ClassifierParams;
import rforest.Criterion;
import rforest.Forest;
import rforest.ForestBuilder;
import rforest.Task;

/** MLlib's parameters in the library's terms, in a form that travels to the tasks. */
record CoreParams(ForestParams stage, int width) implements Serializable {
  /** Sets MLlib's defaults. */
  static void setDefaults(ForestParams stage) {
    stage.setDefault(stage.numTrees(), 20);
    stage.setDefault(stage.maxDepth(), 5);
    stage.setDefault(stage.minInstancesPerNode(), 1);
    stage.setDefault(stage.minWeightFractionPerNode(), 0.0);
    stage.setDefault(stage.minInfoGain(), 0.0);
    stage.setDefault(stage.impurity(), impurities(stage).get(0));
    stage.setDefault(stage.featureSubsetStrategy(), "auto");
    stage.setDefault(stage.subsamplingRate(), 1.0);
    stage.setDefault(stage.bootstrap(), true);
    stage.setDefault(stage.seed(), 0L);
    stage.setDefault(stage.leafCol(), "");
    stage.setDefault(stage.numShards(), 0);
    stage.setDefault(stage.taskMemoryInMB(), 0);
    stage.setDefault(stage.oobScore(), true);
    stage.setDefault(stage.maxBins(), 32);
    stage.setDefault(stage.maxMemoryInMB(), 256);
    stage.setDefault(stage.cacheNodeIds(), false);
    stage.setDefault(stage.checkpointInterval(), 10);
    stage.setDefault(stage.pruneTree(), true);
  }

  static boolean hasClasses(ForestParams stage) {
    return stage instanceof ClassifierParams;
  }

  /** The impurities that the stage accepts, its default first. */
  static List<String> impurities(ForestParams stage) {
    return hasClasses(stage) ? List.of("gini", "entropy") : List.of("variance");
  }

  ForestBuilder builder() {
    boolean hasClasses = hasClasses(stage);
    int trees = stage.getNumTrees();
    ForestBuilder builder =
        Forest.builder(hasClasses ? Task.CLASSIFICATION : Task.REGRESSION)
            .nEstimators(trees)
            .maxFeaturesCount(
                FeatureSubset.size(stage.getFeatureSubsetStrategy(), width, trees, hasClasses))
            .minSamplesLeafCount(stage.getMinInstancesPerNode())
            .minWeightFractionLeaf(stage.getMinWeightFractionPerNode())
            .minImpurityDecrease(stage.getMinInfoGain())
            .bootstrap(stage.getBootstrap())
            .randomState(stage.getSeed());
    if (stage.getSubsamplingRate() < 1) {
      builder.maxSamplesFraction(stage.getSubsamplingRate());
    }
    if (stage.getImpurity().equalsIgnoreCase("entropy")) {
      builder.criterion(Criterion.ENTROPY);
    }
    // The library's depths start at 1, so a lone leaf is a node too small to split.
    return stage.getMaxDepth() == 0
        ? builder.minSamplesSplitCount(Integer.MAX_VALUE)
        : builder.maxDepth(stage.getMaxDepth());
  }
}
