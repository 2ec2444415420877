/* The glue between R and the C API. An R error is a longjmp, so every handle is given to an
 * external pointer, whose finalizer frees it, before anything that can raise one. */
#ifndef RFOREST_GLUE_H
#define RFOREST_GLUE_H

#define R_NO_REMAP
#include <R.h>
#include <R_ext/Rdynload.h>
#include <Rinternals.h>
#include <rforest.h>

/* errors.c */
void check(rf_error *error); /* Frees the error and raises it as an R condition. */
NORET void refuse(const char *format, ...);

/* values.c */
SEXP own(void *handle, R_CFinalizer_t finalizer, SEXP kept_alive);
const char *utf8_of(SEXP string, const char *where); /* NULL for NA. */
const char **utf8_array_of(SEXP strings, const char *where);
const char *text_of(SEXP scalar); /* NULL for NULL. */
size_t size_of(SEXP scalar);
SEXP as_string(const char *utf8);

/* call.c */
rf_call *call_of(SEXP call);
const rf_table *input(SEXP call, SEXP table); /* Freed by finish. NULL for NULL. */
void finish(SEXP call, rf_error *error);      /* As check, but first resumes an interrupt. */
SEXP r_call_create(SEXP params, SEXP progress);
SEXP r_call_warnings(SEXP call);

/* columns.c */
SEXP r_classed_columns(SEXP columns);
SEXP r_condense_text(SEXP text);

/* table_in.c */
SEXP own_table(rf_table *table, SEXP kept_alive);
void free_table(SEXP table);
rf_table *table_of(SEXP table);
SEXP r_table_from_columns(SEXP columns, SEXP n_rows);
SEXP r_table_from_matrix(SEXP matrix, SEXP names);
SEXP r_table_from_sparse(SEXP dim, SEXP names, SEXP by_row, SEXP starts, SEXP indices, SEXP values);
SEXP r_table_set_rows(SEXP table, SEXP weights, SEXP groups);

/* table_out.c: these free the table. */
SEXP r_take_names(SEXP table);
SEXP r_take_columns(SEXP table);
SEXP r_take_matrix(SEXP table);

/* forest.c */
rf_forest *forest_of(SEXP forest);
SEXP r_version(void);
SEXP r_create(SEXP task);
SEXP r_set_params(SEXP forest, SEXP params);
SEXP r_fit(SEXP forest, SEXP x, SEXP y, SEXP call);
SEXP r_fit_range(SEXP forest, SEXP x, SEXP y, SEXP first_tree, SEXP n_trees, SEXP call);
SEXP r_grow(SEXP forest, SEXP x, SEXP y, SEXP n_trees, SEXP call);
SEXP r_merge(SEXP into, SEXP from);
SEXP r_compute_oob(SEXP forest, SEXP x, SEXP y, SEXP call);
SEXP r_task(SEXP forest);
SEXP r_n_trees(SEXP forest);
SEXP r_tree_graphviz(SEXP forest, SEXP tree, SEXP max_depth);
SEXP r_save(SEXP forest, SEXP path);
SEXP r_load(SEXP path);
SEXP r_load_bytes(SEXP bytes);
SEXP r_restore(SEXP forest, SEXP bytes, SEXP params);

/* model_bytes.c */
void free_bytes(SEXP bytes);
void register_model_bytes(void);
SEXP r_model_bytes(SEXP forest);

/* queries.c: all but the last give tables. */
SEXP r_list_params(void);
SEXP r_describe(SEXP query, SEXP forest);
SEXP r_describe_part(SEXP query, SEXP forest, SEXP index);
SEXP r_query_rows(SEXP query, SEXP forest, SEXP x, SEXP call);
SEXP r_query_pair(SEXP query, SEXP forest, SEXP first, SEXP second, SEXP call);
SEXP r_query_covering(SEXP query, SEXP forest, SEXP x, SEXP coverage, SEXP call);
SEXP r_predict_quantiles(SEXP forest, SEXP x, SEXP probabilities, SEXP call);
SEXP r_partial_dependence(SEXP forest, SEXP x, SEXP features, SEXP n_points, SEXP call);
SEXP r_importance(SEXP forest, SEXP kind, SEXP x, SEXP y, SEXP call);
SEXP r_tune_max_features(SEXP forest, SEXP x, SEXP y, SEXP values, SEXP figure, SEXP call);
SEXP r_nearest(SEXP forest, SEXP x, SEXP reference, SEXP k, SEXP call);
SEXP r_scaling(SEXP forest, SEXP x, SEXP n_dimensions, SEXP call);
SEXP r_impute_with_rounds(SEXP forest, SEXP x, SEXP y, SEXP call);
SEXP r_impute_from(SEXP forest, SEXP x, SEXP reference, SEXP reference_y, SEXP call);
SEXP r_predict_row(SEXP forest, SEXP probabilities, SEXP row, SEXP n_values);

#endif
