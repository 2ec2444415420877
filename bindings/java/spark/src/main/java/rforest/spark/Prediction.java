package rforest.spark;

import static org.apache.spark.sql.functions.col;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.spark.api.java.function.MapPartitionsFunction;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.ml.attribute.AttributeGroup;
import org.apache.spark.ml.linalg.Vector;
import org.apache.spark.ml.linalg.Vectors;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import rforest.Forest;
import rforest.Table;

/** Replaces the last column of a partition, the features, with outputs, a batch at a time. */
record Prediction(
    Broadcast<SharedForest> shared,
    VectorLayout layout,
    String featuresCol,
    Query query,
    List<Output> outputs,
    boolean addsLeaves)
    implements MapPartitionsFunction<Row, Row> {

  private static final int BATCH_ROWS = 1 << 14;
  private static final int BATCH_ENTRIES = 1 << 20;

  /** Asks the forest about a batch. */
  interface Query extends Serializable {
    Table ask(Forest forest, Table x);
  }

  /** Makes a cell from one row of the query's answer. */
  interface Cell extends Function<double[], Object>, Serializable {}

  /** A column to append, unless its name is empty. */
  record Output(String name, Cell cell) implements Serializable {}

  /** The schema with the column of leaves, if there is to be one. */
  static StructType withLeaves(StructType schema, ForestParams model) {
    String name = model.getLeafCol();
    if (name.isEmpty()) {
      return schema;
    }
    if (List.of(schema.fieldNames()).contains(name)) {
      throw new IllegalArgumentException("column \"" + name + "\" already exists");
    }
    return schema.add(new AttributeGroup(name, model.getNumTrees()).toStructField());
  }

  /** The rows with the outputs, whose types and metadata are as {@code described} has them. */
  static Dataset<Row> transform(
      ForestParams model,
      SharedForest forest,
      Dataset<?> data,
      StructType described,
      Query query,
      Output... outputs) {
    List<Output> wanted = Arrays.stream(outputs).filter(out -> !out.name.isEmpty()).toList();
    boolean addsLeaves = !model.getLeafCol().isEmpty();
    StructType schema = data.schema();
    for (Output output : wanted) {
      schema = schema.add(described.apply(output.name));
    }
    schema = withLeaves(schema, model);

    StructField features = Training.field(data, model.getFeaturesCol());
    VectorLayout known = forest.layout();
    Prediction prediction =
        new Prediction(
            forest.broadcast(data.sparkSession().sparkContext()),
            known.matching(VectorLayout.of(Attributes.features(features, known.width()))),
            model.getFeaturesCol(),
            query,
            wanted,
            addsLeaves);
    Dataset<Row> rows = data.select(col("*"), col(model.getFeaturesCol()));
    return withMetadata(rows.mapPartitions(prediction, Encoders.row(schema)), schema);
  }

  /** An encoder drops the columns' metadata. This goes by position, since names may repeat. */
  private static Dataset<Row> withMetadata(Dataset<Row> rows, StructType schema) {
    StructField[] fields = schema.fields();
    String[] positions = Attributes.indices(fields.length).toArray(String[]::new);
    Column[] columns = new Column[fields.length];
    Arrays.setAll(columns, i -> col(positions[i]).as(fields[i].name(), fields[i].metadata()));
    return rows.toDF(positions).select(columns);
  }

  @Override
  public Iterator<Row> call(Iterator<Row> rows) {
    return Stream.generate(() -> nextBatch(rows))
        .takeWhile(batch -> !batch.isEmpty())
        .flatMap(batch -> predict(batch).stream())
        .iterator();
  }

  private List<Row> nextBatch(Iterator<Row> rows) {
    List<Row> batch = new ArrayList<>();
    long entries = 0;
    while (batch.size() < BATCH_ROWS && entries < BATCH_ENTRIES && rows.hasNext()) {
      Row row = rows.next();
      batch.add(row);
      entries += features(row).numActives();
    }
    return batch;
  }

  private Vector features(Row row) {
    return TrainingRows.features(row, row.size() - 1, featuresCol);
  }

  private List<Row> predict(List<Row> batch) {
    Forest forest = shared.value().forest();
    Table x = layout.table(batch.stream().map(this::features).toList(), row -> row);
    Table answers = query.ask(forest, x);
    Table leaves = addsLeaves ? forest.apply(x, Cluster.callOptions()) : null;
    List<Row> extended = new ArrayList<>(batch.size());
    for (int i = 0; i < batch.size(); i++) {
      Row row = batch.get(i);
      List<Object> cells = new ArrayList<>(row.size() + outputs.size());
      for (int column = 0; column < row.size() - 1; column++) {
        cells.add(row.get(column));
      }
      double[] answer = answers.row(i);
      outputs.forEach(output -> cells.add(output.cell.apply(answer)));
      if (addsLeaves) {
        cells.add(Vectors.dense(leaves.row(i)));
      }
      extended.add(RowFactory.create(cells.toArray()));
    }
    return extended;
  }
}
