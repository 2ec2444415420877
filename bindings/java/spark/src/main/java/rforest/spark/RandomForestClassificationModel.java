package rforest.spark;

import java.util.Arrays;
import org.apache.spark.ml.classification.ProbabilisticClassificationModel;
import org.apache.spark.ml.linalg.DenseVector;
import org.apache.spark.ml.linalg.Vector;
import org.apache.spark.ml.linalg.Vectors;
import org.apache.spark.ml.param.ParamMap;
import org.apache.spark.ml.util.MLReader;
import org.apache.spark.ml.util.MLWritable;
import org.apache.spark.ml.util.MLWriter;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.types.StructType;
import rforest.Forest;
import rforest.Table;
import rforest.spark.Prediction.Output;
import scala.Tuple3;

/** The forest that a {@link RandomForestClassifier} fits. */
public final class RandomForestClassificationModel
    extends ProbabilisticClassificationModel<Vector, RandomForestClassificationModel>
    implements ForestParams, MLWritable {
  private static final long serialVersionUID = 1L;

  private final String uid;
  private SharedForest forest;

  /** For Spark's reader. Get a model by fitting or loading one. */
  public RandomForestClassificationModel(String uid) {
    this(new PendingUid(uid));
  }

  private RandomForestClassificationModel(PendingUid pending) {
    uid = pending.take();
    CoreParams.setDefaults(this);
  }

  @Override
  public String uid() {
    return uid != null ? uid : PendingUid.get();
  }

  RandomForestClassificationModel holding(SharedForest forest) {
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
  public RandomForestClassificationModel setLeafCol(String value) {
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
  public int numClasses() {
    return forest().outputs().get(0).levels().size();
  }

  /** The sum of the trees' class shares. */
  @Override
  public Vector predictRaw(Vector features) {
    return votes(shares(forest(), forest.row(features)).row(0), forest().treeCount());
  }

  @Override
  public Vector raw2probabilityInPlace(Vector votes) {
    normalizeToProbabilitiesInPlace((DenseVector) votes);
    return votes;
  }

  @Override
  public Dataset<Row> transform(Dataset<?> dataset) {
    int trees = forest().treeCount();
    // Tasks get the forest by broadcast, and the thresholds from a copy that lacks it.
    RandomForestClassificationModel rule = copy(ParamMap.empty()).holding(null).setParent(null);
    return Prediction.transform(
        this,
        forest,
        dataset,
        transformSchema(dataset.schema()),
        RandomForestClassificationModel::shares,
        new Output(getRawPredictionCol(), shares -> votes(shares, trees)),
        new Output(getProbabilityCol(), Vectors::dense),
        new Output(
            getPredictionCol(), shares -> rule.probability2prediction(Vectors.dense(shares))));
  }

  /** Spark's own. Java sees two conflicting signatures of it, unless it is declared raw. */
  @Override
  @SuppressWarnings({"rawtypes", "unchecked"})
  public Tuple3 findSummaryModel() {
    return super.findSummaryModel();
  }

  private static Table shares(Forest forest, Table x) {
    return forest.predictProba(x, Cluster.callOptions());
  }

  private static Vector votes(double[] shares, int trees) {
    double[] votes = new double[shares.length];
    Arrays.setAll(votes, i -> shares[i] * trees);
    return Vectors.dense(votes);
  }

  @Override
  public RandomForestClassificationModel copy(ParamMap extra) {
    RandomForestClassificationModel copy = defaultCopy(extra);
    return copy.holding(forest).setParent(parent());
  }

  @Override
  public MLWriter write() {
    return Persistence.writer(this, forest);
  }

  /** The reader of a saved model. */
  public static MLReader<RandomForestClassificationModel> read() {
    return Persistence.reader(
        RandomForestClassificationModel.class, RandomForestClassificationModel::holding);
  }

  /** Loads a saved model. */
  public static RandomForestClassificationModel load(String path) {
    return read().load(path);
  }
}
