package rforest.spark;

import org.apache.spark.ml.classification.ProbabilisticClassifier;
import org.apache.spark.ml.linalg.Vector;
import org.apache.spark.ml.param.ParamMap;
import org.apache.spark.ml.util.DefaultParamsWritable;
import org.apache.spark.ml.util.Identifiable;
import org.apache.spark.ml.util.MLReader;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.types.StructType;

/** Fits a forest for classification, in place of MLlib's class of this name. */
public final class RandomForestClassifier
    extends ProbabilisticClassifier<Vector, RandomForestClassifier, RandomForestClassificationModel>
    implements ForestSetters<RandomForestClassifier>, DefaultParamsWritable {
  private static final long serialVersionUID = 1L;

  private final String uid;

  /** An estimator with MLlib's defaults. */
  public RandomForestClassifier() {
    this(Identifiable.randomUID("rfc"));
  }

  /** The same, with this identity. */
  public RandomForestClassifier(String uid) {
    this(new PendingUid(uid));
  }

  private RandomForestClassifier(PendingUid pending) {
    uid = pending.take();
    CoreParams.setDefaults(this);
  }

  @Override
  public String uid() {
    return uid != null ? uid : PendingUid.get();
  }

  @Override
  public StructType transformSchema(StructType schema) {
    return Prediction.withLeaves(super.transformSchema(schema), this);
  }

  @Override
  public RandomForestClassificationModel train(Dataset<?> dataset) {
    return new RandomForestClassificationModel(uid).holding(Training.fit(this, dataset));
  }

  @Override
  public RandomForestClassifier copy(ParamMap extra) {
    return defaultCopy(extra);
  }

  /** The reader of a saved estimator. */
  public static MLReader<RandomForestClassifier> read() {
    return Persistence.reader(RandomForestClassifier.class);
  }

  /** Loads a saved estimator. */
  public static RandomForestClassifier load(String path) {
    return read().load(path);
  }
}
