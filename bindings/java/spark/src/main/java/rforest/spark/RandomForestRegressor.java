package rforest.spark;

import org.apache.spark.ml.linalg.Vector;
import org.apache.spark.ml.param.ParamMap;
import org.apache.spark.ml.regression.Regressor;
import org.apache.spark.ml.util.DefaultParamsWritable;
import org.apache.spark.ml.util.Identifiable;
import org.apache.spark.ml.util.MLReader;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.types.StructType;

/** Fits a forest for regression, in place of MLlib's class of this name. */
public final class RandomForestRegressor
    extends Regressor<Vector, RandomForestRegressor, RandomForestRegressionModel>
    implements ForestSetters<RandomForestRegressor>, DefaultParamsWritable {
  private static final long serialVersionUID = 1L;

  private final String uid;

  /** An estimator with MLlib's defaults. */
  public RandomForestRegressor() {
    this(Identifiable.randomUID("rfr"));
  }

  /** The same, with this identity. */
  public RandomForestRegressor(String uid) {
    this(new PendingUid(uid));
  }

  private RandomForestRegressor(PendingUid pending) {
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
  public RandomForestRegressionModel train(Dataset<?> dataset) {
    return new RandomForestRegressionModel(uid).holding(Training.fit(this, dataset));
  }

  @Override
  public RandomForestRegressor copy(ParamMap extra) {
    return defaultCopy(extra);
  }

  /** The reader of a saved estimator. */
  public static MLReader<RandomForestRegressor> read() {
    return Persistence.reader(RandomForestRegressor.class);
  }

  /** Loads a saved estimator. */
  public static RandomForestRegressor load(String path) {
    return read().load(path);
  }
}
