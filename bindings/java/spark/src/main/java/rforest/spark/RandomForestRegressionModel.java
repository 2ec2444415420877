package rforest.spark;

import org.apache.spark.ml.linalg.Vector;
import org.apache.spark.ml.param.ParamMap;
import org.apache.spark.ml.regression.RegressionModel;
import org.apache.spark.ml.util.MLReader;
import org.apache.spark.ml.util.MLWritable;
import org.apache.spark.ml.util.MLWriter;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.types.StructType;
import rforest.Forest;
import rforest.Table;
import rforest.spark.Prediction.Output;

/** The forest that a {@link RandomForestRegressor} fits. */
public final class RandomForestRegressionModel
    extends RegressionModel<Vector, RandomForestRegressionModel>
    implements ForestParams, MLWritable {
  private static final long serialVersionUID = 1L;

  private final String uid;
  private SharedForest forest;

  /** For Spark's reader. Get a model by fitting or loading one. */
  public RandomForestRegressionModel(String uid) {
    this(new PendingUid(uid));
  }

  private RandomForestRegressionModel(PendingUid pending) {
    uid = pending.take();
    CoreParams.setDefaults(this);
  }

  @Override
  public String uid() {
    return uid != null ? uid : PendingUid.get();
  }

  RandomForestRegressionModel holding(SharedForest forest) {
    this.forest = forest;
    return this;
  }

  /** The forest, for its out-of-bag figures, analyses and file. Do not close it. */
  public Forest forest() {
    return forest.forest();
  }

  /** Each feature's share of the decrease in impurity. */
  public Vector featureImportances() {
    return forest.importances();
  }

  /** Sets {@link #leafCol}. */
  public RandomForestRegressionModel setLeafCol(String value) {
    set(leafCol(), value);
    return this;
  }

  @Override
  public int numFeatures() {
    return forest.layout().width();
  }

  @Override
  public StructType transformSchema(StructType schema) {
    return Prediction.withLeaves(super.transformSchema(schema), this);
  }

  @Override
  public double predict(Vector features) {
    return means(forest(), forest.row(features)).row(0)[0];
  }

  @Override
  public Dataset<Row> transform(Dataset<?> dataset) {
    Output prediction = new Output(getPredictionCol(), means -> means[0]);
    StructType schema = transformSchema(dataset.schema());
    return Prediction.transform(
        this, forest, dataset, schema, RandomForestRegressionModel::means, prediction);
  }

  private static Table means(Forest forest, Table x) {
    return forest.predict(x, Cluster.callOptions());
  }

  @Override
  public RandomForestRegressionModel copy(ParamMap extra) {
    RandomForestRegressionModel copy = defaultCopy(extra);
    return copy.holding(forest).setParent(parent());
  }

  @Override
  public MLWriter write() {
    return Persistence.writer(this, forest);
  }

  /** The reader of a saved model. */
  public static MLReader<RandomForestRegressionModel> read() {
    return Persistence.reader(
        RandomForestRegressionModel.class, RandomForestRegressionModel::holding);
  }

  /** Loads a saved model. */
  public static RandomForestRegressionModel load(String path) {
    return read().load(path);
  }
}
