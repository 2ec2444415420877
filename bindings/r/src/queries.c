/* The functions of the C API that answer with a table. Those of one signature share an entry
 * point, which finds them by name. */
#include "glue.h"

#include <string.h>

static const struct {
  const char *name;
  rf_error *(*describe)(const rf_forest *, rf_table **);
  rf_error *(*describe_part)(const rf_forest *, size_t, rf_table **);
  rf_error *(*rows)(const rf_forest *, const rf_table *, rf_call *, rf_table **);
  rf_error *(*pair)(const rf_forest *, const rf_table *, const rf_table *, rf_call *, rf_table **);
  rf_error *(*covering)(const rf_forest *, const rf_table *, double, rf_call *, rf_table **);
} queries[] = {
    {"predict", .rows = rf_predict},
    {"predict_proba", .rows = rf_predict_proba},
    {"predict_log_proba", .rows = rf_predict_log_proba},
    {"decision_function", .rows = rf_decision_function},
    {"predict_trees", .rows = rf_predict_trees},
    {"apply", .rows = rf_apply},
    {"shap", .rows = rf_shap},
    {"predict_interval", .covering = rf_predict_interval},
    {"predict_set", .covering = rf_predict_set},
    {"score", .pair = rf_score},
    {"oob_predict", .pair = rf_oob_predict},
    {"oob_predict_proba", .pair = rf_oob_predict_proba},
    {"proximity", .pair = rf_proximity},
    {"oob_proximity", .pair = rf_oob_proximity},
    {"outliers", .pair = rf_outliers},
    {"impute", .pair = rf_impute},
    {"get_params", .describe = rf_get_params},
    {"oob", .describe = rf_oob},
    {"oob_curve", .describe = rf_oob_curve},
    {"features", .describe = rf_features},
    {"outputs", .describe = rf_outputs},
    {"oob_confusion", .describe_part = rf_oob_confusion},
    {"classes", .describe_part = rf_classes},
    {"tree_nodes", .describe_part = rf_tree_nodes},
};

static size_t find(SEXP query) {
  const char *name = text_of(query);
  for (size_t i = 0; i < sizeof queries / sizeof *queries; ++i) {
    if (strcmp(queries[i].name, name) == 0) return i;
  }
  Rf_error("there is no query \"%s\"", name);
}

static SEXP answer(SEXP call, rf_error *error, rf_table *out) {
  SEXP table = PROTECT(own_table(out, R_NilValue));
  finish(call, error);
  UNPROTECT(1);
  return table;
}

SEXP r_list_params(void) {
  rf_table *out = NULL;
  check(rf_list_params(&out));
  return own_table(out, R_NilValue);
}

SEXP r_describe(SEXP query, SEXP forest) {
  rf_table *out = NULL;
  check(queries[find(query)].describe(forest_of(forest), &out));
  return own_table(out, R_NilValue);
}

SEXP r_describe_part(SEXP query, SEXP forest, SEXP index) {
  rf_table *out = NULL;
  check(queries[find(query)].describe_part(forest_of(forest), size_of(index), &out));
  return own_table(out, R_NilValue);
}

SEXP r_query_rows(SEXP query, SEXP forest, SEXP x, SEXP call) {
  rf_table *out = NULL;
  rf_error *error =
      queries[find(query)].rows(forest_of(forest), input(call, x), call_of(call), &out);
  return answer(call, error, out);
}

SEXP r_query_pair(SEXP query, SEXP forest, SEXP first, SEXP second, SEXP call) {
  rf_table *out = NULL;
  rf_error *error = queries[find(query)].pair(forest_of(forest), input(call, first),
                                              input(call, second), call_of(call), &out);
  return answer(call, error, out);
}

SEXP r_query_covering(SEXP query, SEXP forest, SEXP x, SEXP coverage, SEXP call) {
  rf_table *out = NULL;
  rf_error *error = queries[find(query)].covering(forest_of(forest), input(call, x),
                                                  Rf_asReal(coverage), call_of(call), &out);
  return answer(call, error, out);
}

SEXP r_predict_quantiles(SEXP forest, SEXP x, SEXP probabilities, SEXP call) {
  rf_table *out = NULL;
  rf_error *error = rf_predict_quantiles(forest_of(forest), input(call, x), REAL_RO(probabilities),
                                         (size_t)Rf_xlength(probabilities), call_of(call), &out);
  return answer(call, error, out);
}

SEXP r_partial_dependence(SEXP forest, SEXP x, SEXP features, SEXP n_points, SEXP call) {
  const size_t n_features = (size_t)Rf_xlength(features);
  size_t *positions = (size_t *)R_alloc(n_features, sizeof *positions);
  for (size_t i = 0; i < n_features; ++i) positions[i] = (size_t)REAL_RO(features)[i];
  rf_table *out = NULL;
  rf_error *error = rf_partial_dependence(forest_of(forest), input(call, x), positions, n_features,
                                          size_of(n_points), call_of(call), &out);
  return answer(call, error, out);
}

SEXP r_importance(SEXP forest, SEXP kind, SEXP x, SEXP y, SEXP call) {
  rf_table *out = NULL;
  rf_error *error = rf_importance(forest_of(forest), text_of(kind), input(call, x), input(call, y),
                                  call_of(call), &out);
  return answer(call, error, out);
}

SEXP r_tune_max_features(SEXP forest, SEXP x, SEXP y, SEXP values, SEXP figure, SEXP call) {
  rf_table *out = NULL;
  rf_error *error = rf_tune_max_features(
      forest_of(forest), input(call, x), input(call, y), utf8_array_of(values, "values"),
      (size_t)Rf_xlength(values), text_of(figure), call_of(call), &out);
  return answer(call, error, out);
}

SEXP r_nearest(SEXP forest, SEXP x, SEXP reference, SEXP k, SEXP call) {
  rf_table *out = NULL;
  rf_error *error = rf_nearest(forest_of(forest), input(call, x), input(call, reference),
                               size_of(k), call_of(call), &out);
  return answer(call, error, out);
}

SEXP r_scaling(SEXP forest, SEXP x, SEXP n_dimensions, SEXP call) {
  rf_table *out = NULL;
  rf_error *error =
      rf_scaling(forest_of(forest), input(call, x), size_of(n_dimensions), call_of(call), &out);
  return answer(call, error, out);
}

/* A list of two tables: the filled rows and the rounds. */
SEXP r_impute_with_rounds(SEXP forest, SEXP x, SEXP y, SEXP call) {
  SEXP tables = PROTECT(Rf_allocVector(VECSXP, 2));
  rf_table *out = NULL;
  rf_table *rounds = NULL;
  rf_error *error = rf_impute_with_rounds(forest_of(forest), input(call, x), input(call, y),
                                          call_of(call), &out, &rounds);
  SET_VECTOR_ELT(tables, 1, own_table(rounds, R_NilValue));
  SET_VECTOR_ELT(tables, 0, answer(call, error, out));
  UNPROTECT(1);
  return tables;
}

SEXP r_impute_from(SEXP forest, SEXP x, SEXP reference, SEXP reference_y, SEXP call) {
  rf_table *out = NULL;
  rf_error *error = rf_impute_from(forest_of(forest), input(call, x), input(call, reference),
                                   input(call, reference_y), call_of(call), &out);
  return answer(call, error, out);
}

SEXP r_predict_row(SEXP forest, SEXP probabilities, SEXP row, SEXP n_values) {
  SEXP values = PROTECT(Rf_allocVector(REALSXP, (R_xlen_t)size_of(n_values)));
  const int32_t what = Rf_asLogical(probabilities) ? RF_PROBABILITIES : RF_VALUES;
  check(rf_predict_into(forest_of(forest), what, REAL_RO(row), 1, (size_t)Rf_xlength(row),
                        REAL(values), size_of(n_values)));
  UNPROTECT(1);
  return values;
}
