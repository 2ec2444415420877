/**
 * Random forests for Apache Spark. {@link rforest.spark.RandomForestClassifier} and {@link
 * rforest.spark.RandomForestRegressor} stand in for MLlib's classes of the same names.
 */
package rforest.spark;
