/* rforest: random forests behind a C ABI.
 *
 * Tables go in and tables come out. Throughout:
 *  - A function that can fail returns rf_error *, NULL on success. Free the error with
 *    rf_error_free. After a failure every output handle is NULL and every input is unchanged.
 *  - A handle received through `**out` is owned by the caller. Every *_free accepts NULL.
 *  - A returned `const char *` is borrowed from the handle it was asked of. Strings are UTF-8.
 *  - Calls that take a `const rf_forest *` or `const rf_table *` may run at once from any threads.
 *  - Rows, columns, levels, classes, trees and nodes count from 0.
 */
#ifndef RFOREST_H
#define RFOREST_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct rf_forest rf_forest; /* parameters, plus a model once fitted or loaded */
typedef struct rf_table rf_table;   /* columns of equal length */
typedef struct rf_call rf_call;     /* one call's options, progress, cancel and warnings */
typedef struct rf_bytes rf_bytes;   /* a saved model or a text */
typedef struct rf_error rf_error;

/* The library's version, "major.minor.patch". Static. */
const char *rf_version(void);

/* ---- Errors ---------------------------------------------------------------------------------- */

enum {
  RF_INVALID_ARGUMENT = 1,
  RF_NOT_FITTED,
  RF_SCHEMA_MISMATCH,
  RF_LIMIT_EXCEEDED,
  RF_IO_FAILED,
  RF_CORRUPT_MODEL,
  RF_NEWER_FORMAT,
  RF_OUT_OF_MEMORY,
  RF_CANCELLED,
  RF_INTERNAL
};

/* For NULL, these give 0 and "". */
int32_t rf_error_code(const rf_error *error);
const char *rf_error_message(const rf_error *error);
void rf_error_free(rf_error *error);

/* ---- Calls ----------------------------------------------------------------------------------- */

/* Every `rf_call *` argument may be NULL. A call object serves one function at a time and may be
 * used again afterwards. */
rf_error *rf_call_create(rf_call **out);

/* Overrides, for this call, a parameter whose scope is "call" (see rf_list_params). */
rf_error *rf_call_set(rf_call *call, const char *name, const char *value);

/* `done` runs from 0 to 1 within each stage. The callback runs only on the calling thread, about
 * every 50 ms and when a stage ends. It returns 0 to go on, anything else to cancel, and must
 * not unwind or longjmp. */
typedef int32_t (*rf_progress)(void *context, const char *stage, double done);
rf_error *rf_call_set_progress(rf_call *call, rf_progress callback, void *context);

/* From any thread. The running function, and any later one given this call, gives RF_CANCELLED. */
void rf_call_cancel(rf_call *call);

/* The warnings of the last function that was given this call. NULL past the last. */
const char *rf_call_warning(const rf_call *call, size_t index);
void rf_call_free(rf_call *call);

/* ---- Tables ---------------------------------------------------------------------------------- */

enum { RF_FLOAT64 = 1, RF_FLOAT32, RF_INT32, RF_INT64, RF_UINT8 }; /* type   */
enum { RF_ROW_MAJOR = 1, RF_COLUMN_MAJOR };                        /* layout */
enum { RF_NUMERIC = 1, RF_CATEGORICAL, RF_ORDERED };               /* kind   */

/* Arrays are borrowed until rf_table_free; names and levels are copied. Names may be NULL.
 * Missing is NaN, a signed type's least value, or a negative code. An int64 that no double holds
 * is an error. A table that the library returns owns its memory and outlives its forest; its text
 * columns are categorical. */
rf_error *rf_table_create(size_t n_rows, rf_table **out);
rf_error *rf_table_add_numeric(rf_table *table, const char *name, int32_t type, const void *values);
rf_error *rf_table_add_matrix(rf_table *table, const char *const *names, size_t n_columns,
                              int32_t type, int32_t layout, const void *values);
rf_error *rf_table_add_categorical(rf_table *table, const char *name, const int32_t *codes,
                                   const char *const *levels, size_t n_levels);
/* The same, for levels whose order matters. */
rf_error *rf_table_add_ordered(rf_table *table, const char *name, const int32_t *codes,
                               const char *const *levels, size_t n_levels);

/* Numeric columns in compressed form, whose entries the library copies: CSR if the
 * layout is RF_ROW_MAJOR, CSC if it is RF_COLUMN_MAJOR. Row or column i has the entries from
 * starts[i] up to starts[i + 1], in any order but none twice. A cell with no entry is 0. */
rf_error *rf_table_add_sparse(rf_table *table, const char *const *names, size_t n_columns,
                              int32_t type, int32_t layout, const int64_t *starts,
                              const int32_t *indices, const void *values);

/* Weights and groups ride on x, so that every call that takes training rows gets them. A row of
 * weight 0 is absent. Rows with one group number are drawn and left out together. NULL clears. */
rf_error *rf_table_set_weights(rf_table *table, const double *weights);
rf_error *rf_table_set_groups(rf_table *table, const int32_t *groups);

/* Out of range, these give 0 or NULL. A column without a name has the name "". */
size_t rf_table_n_rows(const rf_table *table);
size_t rf_table_n_columns(const rf_table *table);
const char *rf_table_column_name(const rf_table *table, size_t column);
int32_t rf_table_column_kind(const rf_table *table, size_t column);
size_t rf_table_n_levels(const rf_table *table, size_t column);
const char *rf_table_level(const rf_table *table, size_t column, size_t level);

/* Levels come out as their indices, missing cells as NaN. `capacity` counts doubles. */
rf_error *rf_table_copy(const rf_table *table, int32_t layout, double *out, size_t capacity);
rf_error *rf_table_copy_column(const rf_table *table, size_t column, double *out, size_t capacity);
void rf_table_free(rf_table *table);

/* ---- Forests and their parameters ------------------------------------------------------------ */

/* task: "classification", "regression" or "unsupervised". */
rf_error *rf_create(const char *task, rf_forest **out);
void rf_free(rf_forest *forest);

/* A parameter of scope "call" takes effect at once; one of scope "fit" at the next fit. */
rf_error *rf_set_param(rf_forest *forest, const char *name, const char *value);

/* One row a parameter. Text columns "name", "value" (on a fitted forest, what the model was fitted
 * with, the drawn seed included) and "next_fit". rf_set_param accepts every value given. */
rf_error *rf_get_params(const rf_forest *forest, rf_table **out);

/* One row a parameter. Text columns "name", "values" (what it accepts), "default", "scope"
 * ("fit" or "call") and "help". */
rf_error *rf_list_params(rf_table **out);

/* Several y columns mean several outputs. y is NULL for an unsupervised forest, whose classes are
 * "real" and "synthetic". A failed or cancelled fit leaves the earlier model in place. */
rf_error *rf_fit(rf_forest *forest, const rf_table *x, const rf_table *y, rf_call *call);

/* ---- Growing and merging --------------------------------------------------------------------- */

/* As rf_fit, but grows the n_trees trees from index first_tree, whatever n_estimators is. With one
 * random_state, ranges merge into the forest that a single fit grows. */
rf_error *rf_fit_range(rf_forest *forest, const rf_table *x, const rf_table *y, size_t first_tree,
                       size_t n_trees, rf_call *call);

/* Adds the next n_trees trees, with the parameters that the model was fitted with. x and y must be
 * the training rows. The result is that of one fit with all the trees. */
rf_error *rf_grow(rf_forest *forest, const rf_table *x, const rf_table *y, size_t n_trees,
                  rf_call *call);

/* Adds copies of the trees of `from`. Both must have the same task, features and outputs, but not
 * the same training rows. Clears the out-of-bag figures. */
rf_error *rf_merge(rf_forest *into, const rf_forest *from);

/* Computes the out-of-bag figures again, from the training rows, under the present voting. */
rf_error *rf_compute_oob(rf_forest *forest, const rf_table *x, const rf_table *y, rf_call *call);

/* ---- Prediction ------------------------------------------------------------------------------ */

/* x is matched to the model by column name when both have names, otherwise by position. Levels are
 * matched by label. Each result has a row for each row of x. */

/* One column an output, with y's name and kind. */
rf_error *rf_predict(const rf_forest *forest, const rf_table *x, rf_call *call, rf_table **out);

/* One column a class, named by the class, or "output:class" when there are several outputs. */
rf_error *rf_predict_proba(const rf_forest *forest, const rf_table *x, rf_call *call,
                           rf_table **out);
rf_error *rf_predict_log_proba(const rf_forest *forest, const rf_table *x, rf_call *call,
                               rf_table **out);
/* The same columns: each class's share minus the best other share. */
rf_error *rf_decision_function(const rf_forest *forest, const rf_table *x, rf_call *call,
                               rf_table **out);

/* Each tree's own prediction: a column a tree, "tree0", "tree1"..., with y's kind. With several
 * outputs, each tree has a column for each: "tree0:output". */
rf_error *rf_predict_trees(const rf_forest *forest, const rf_table *x, rf_call *call,
                           rf_table **out);

/* One column a tree: the leaf that the row reaches, as its "node" in rf_tree_nodes. */
rf_error *rf_apply(const rf_forest *forest, const rf_table *x, rf_call *call, rf_table **out);

/* The figures of rf_oob, for the rows given. They count by x's weights. */
rf_error *rf_score(const rf_forest *forest, const rf_table *x, const rf_table *y, rf_call *call,
                   rf_table **out);

/* For serving: row-major doubles in the model's column order, levels as the model's indices (see
 * rf_features; any other number but NaN is an error). Runs on the calling thread with no lock, and
 * allocates nothing once warm. RF_VALUES gives, row by row, what rf_predict does, a categorical
 * class as its index; RF_PROBABILITIES what rf_predict_proba does. `capacity` counts doubles. */
enum { RF_VALUES = 1, RF_PROBABILITIES };
rf_error *rf_predict_into(const rf_forest *forest, int32_t what, const double *rows, size_t n_rows,
                          size_t n_columns, double *out, size_t capacity);

/* ---- Out of bag ------------------------------------------------------------------------------ */

/* These three are computed by the fit, under the voting and cutoff set then, and saved with the
 * model. They fail if oob_score was false or no row was left out. */

/* One row an output. Columns "error" (error rate or MSE), "score" (accuracy or R²) and "n_rows"
 * scored; for classes also "balanced_error", "brier", "auc" and "average_precision". The last two
 * are NaN unless two classes occur; the later of the two is the positive one. */
rf_error *rf_oob(const rf_forest *forest, rf_table **out);

/* One row a true class: "class", then the weight of its rows predicted as each class (a column a
 * class, named by it), then "class_error". */
rf_error *rf_oob_confusion(const rf_forest *forest, size_t output, rf_table **out);

/* One row a tree: "n_trees", then the error with that many trees: "error", or "error:output" for
 * each of several outputs. */
rf_error *rf_oob_curve(const rf_forest *forest, rf_table **out);

/* As rf_predict and rf_predict_proba, each row from the trees that left it out; missing if none
 * did. x and y must be the training rows, with their weights and groups. */
rf_error *rf_oob_predict(const rf_forest *forest, const rf_table *x, const rf_table *y,
                         rf_call *call, rf_table **out);
rf_error *rf_oob_predict_proba(const rf_forest *forest, const rf_table *x, const rf_table *y,
                               rf_call *call, rf_table **out);

/* Fits a forest for each of `values`, written as for rf_set_param, or for a default range if
 * n_values is 0. Takes only the task and parameters from the forest. `figure` is a column of rf_oob
 * other than "n_rows"; NULL means "error". One row a value tried, ascending: "max_features" (a
 * count), the columns of rf_oob averaged over outputs, and "best", 1 in one row and otherwise 0. */
rf_error *rf_tune_max_features(const rf_forest *forest, const rf_table *x, const rf_table *y,
                               const char *const *values, size_t n_values, const char *figure,
                               rf_call *call, rf_table **out);

/* ---- Uncertainty ----------------------------------------------------------------------------- */

/* Regression: a column for each probability, named by it ("0.05"), or "output:0.05" for each of
 * several outputs in turn. Needs quantiles=true if any leaf holds several values of y, or
 * monotonic_cst names any feature. */
rf_error *rf_predict_quantiles(const rf_forest *forest, const rf_table *x,
                               const double *probabilities, size_t n, rf_call *call,
                               rf_table **out);

/* Regression: bounds that hold y for a share `coverage` of new rows, calibrated on the out-of-bag
 * rows. Columns "lower" and "upper", or "output:lower" and "output:upper" for each output. */
rf_error *rf_predict_interval(const rf_forest *forest, const rf_table *x, double coverage,
                              rf_call *call, rf_table **out);

/* The same for classes. The columns of rf_predict_proba: 1 if the class is in the row's set, else
 * 0. */
rf_error *rf_predict_set(const rf_forest *forest, const rf_table *x, double coverage, rf_call *call,
                         rf_table **out);

/* ---- Importance ------------------------------------------------------------------------------ */

/* One row a feature, in the model's order, columns "feature" and "importance" first. Kinds:
 *   "impurity"     the feature's share of the decrease in impurity. Needs no x and y.
 *   "permutation"  the rise in out-of-bag error when the feature is shuffled. Adds "std_error" and,
 *                  for classes, "importance:class" for each class. Needs the training rows.
 *   "corrected"    impurity importance less that of a shuffled copy, from a separate forest. */
rf_error *rf_importance(const rf_forest *forest, const char *kind, const rf_table *x,
                        const rf_table *y, rf_call *call, rf_table **out);

/* ---- Explanation ----------------------------------------------------------------------------- */

/* Exact path-dependent SHAP values. For each class or output in turn, a column for each feature and
 * then the base value, named "name:feature" and "name:(base)" after the columns of rf_predict_proba
 * or rf_predict. They add up to that column. */
rf_error *rf_shap(const rf_forest *forest, const rf_table *x, rf_call *call, rf_table **out);

/* The mean prediction over the rows of x when one or two features, given by their positions in the
 * model, are set to each point of a grid: up to n_points values spread over a numeric feature's
 * values in x (0 means 20), or every level. One row a point: a column for each feature, with its
 * name and kind, then "value:name" for each class or output. */
rf_error *rf_partial_dependence(const rf_forest *forest, const rf_table *x, const size_t *features,
                                size_t n_features, size_t n_points, rf_call *call, rf_table **out);

/* ---- Proximity: the share of trees in which two rows reach one leaf -------------------------- */

/* A row for each row of x and an unnamed column for each row of `other`, or of x if it is NULL. */
rf_error *rf_proximity(const rf_forest *forest, const rf_table *x, const rf_table *other,
                       rf_call *call, rf_table **out);

/* The same among the training rows, each pair over the trees that left both out; 0 if none did. */
rf_error *rf_oob_proximity(const rf_forest *forest, const rf_table *x, const rf_table *y,
                           rf_call *call, rf_table **out);

/* For each row of x, the k nearest rows of `reference`, or the k nearest other rows of x if it is
 * NULL. k result rows for each, nearest first: "row", "neighbour" and "proximity". Where fewer
 * than k rows share a leaf with it, the rest have a missing neighbour and proximity 0. */
rf_error *rf_nearest(const rf_forest *forest, const rf_table *x, const rf_table *reference,
                     size_t k, rf_call *call, rf_table **out);

/* Breiman's outlier score, one column "outlier": how far each row is from the others of its class
 * in y, or from all others if y is NULL. */
rf_error *rf_outliers(const rf_forest *forest, const rf_table *x, const rf_table *y, rf_call *call,
                      rf_table **out);

/* Classical scaling of the distances sqrt(1 - proximity): columns "dim1", "dim2"... */
rf_error *rf_scaling(const rf_forest *forest, const rf_table *x, size_t n_dimensions, rf_call *call,
                     rf_table **out);

/* ---- Imputation ------------------------------------------------------------------------------ */

/* Returns x with its gaps filled. Takes only the task and parameters from the forest; y may be
 * NULL. Observed cells never change, and columns of an integer type get whole numbers. */
rf_error *rf_impute(const rf_forest *forest, const rf_table *x, const rf_table *y, rf_call *call,
                    rf_table **out);

/* The same, and in `rounds` one row for each round run: "round" (from 1), "numeric_change" and
 * "categorical_change" (NaN where no such column has gaps). */
rf_error *rf_impute_with_rounds(const rf_forest *forest, const rf_table *x, const rf_table *y,
                                rf_call *call, rf_table **out, rf_table **rounds);

/* Fills the gaps of new rows x from forests grown on `reference` alone, so that no row of x affects
 * another. reference_y may be NULL. */
rf_error *rf_impute_from(const rf_forest *forest, const rf_table *x, const rf_table *reference,
                         const rf_table *reference_y, rf_call *call, rf_table **out);

/* ---- Inspection ------------------------------------------------------------------------------ */

/* The task given to rf_create. Static. */
const char *rf_task(const rf_forest *forest);

/* 0 until the forest is fitted. */
size_t rf_n_trees(const rf_forest *forest);

/* Tables of no rows with the names, kinds and levels of the model's x and y. */
rf_error *rf_features(const rf_forest *forest, rf_table **out);
rf_error *rf_outputs(const rf_forest *forest, rf_table **out);

/* One row a class of the output, in the order of the probability columns. One column, as
 * rf_predict gives it. */
rf_error *rf_classes(const rf_forest *forest, size_t output, rf_table **out);

/* One row a node, the root first: "node", "depth", "left", "right", "feature" (text), "threshold",
 * "left_levels" (a JSON array, for a split on levels), "missing_left" (1 or 0), "n_rows"
 * (distinct), "weight", "impurity", then "value:name" for each class or output. Cells that do not
 * apply to a node are missing. A row goes left when x <= threshold. */
rf_error *rf_tree_nodes(const rf_forest *forest, size_t tree, rf_table **out);

/* The tree as Graphviz text, down to max_depth, or whole if that is 0. */
rf_error *rf_tree_graphviz(const rf_forest *forest, size_t tree, size_t max_depth, rf_bytes **out);

/* ---- Model files ----------------------------------------------------------------------------- */

/* A save writes a new file beside the target, syncs it and renames it. */
rf_error *rf_save(const rf_forest *forest, const char *path);
rf_error *rf_load(const char *path, rf_forest **out);

/* The same bytes as the file. */
rf_error *rf_save_bytes(const rf_forest *forest, rf_bytes **out);
rf_error *rf_load_bytes(const void *data, size_t size, rf_forest **out);

/* The data is borrowed, and followed by a NUL that the size does not count. */
const char *rf_bytes_data(const rf_bytes *bytes);
size_t rf_bytes_size(const rf_bytes *bytes);
void rf_bytes_free(rf_bytes *bytes);

#ifdef __cplusplus
}
#endif

#endif
