#include "glue.h"

#include <R_ext/Visibility.h>

/* The cast through void (*)(void) tells the compiler that the change of type is meant. */
#define ENTRY(name, n_arguments) \
  { #name, (DL_FUNC)(void (*)(void))r_##name, n_arguments }

static const R_CallMethodDef entries[] = {
    ENTRY(call_create, 2),
    ENTRY(call_warnings, 1),
    ENTRY(classed_columns, 1),
    ENTRY(condense_text, 1),
    ENTRY(table_from_columns, 2),
    ENTRY(table_from_matrix, 2),
    ENTRY(table_from_sparse, 6),
    ENTRY(table_set_rows, 3),
    ENTRY(take_names, 1),
    ENTRY(take_columns, 1),
    ENTRY(take_matrix, 1),
    ENTRY(version, 0),
    ENTRY(create, 1),
    ENTRY(set_params, 2),
    ENTRY(fit, 4),
    ENTRY(fit_range, 6),
    ENTRY(grow, 5),
    ENTRY(merge, 2),
    ENTRY(compute_oob, 4),
    ENTRY(task, 1),
    ENTRY(n_trees, 1),
    ENTRY(tree_graphviz, 3),
    ENTRY(save, 2),
    ENTRY(load, 1),
    ENTRY(model_bytes, 1),
    ENTRY(load_bytes, 1),
    ENTRY(restore, 3),
    ENTRY(list_params, 0),
    ENTRY(describe, 2),
    ENTRY(describe_part, 3),
    ENTRY(query_rows, 4),
    ENTRY(query_pair, 5),
    ENTRY(query_covering, 5),
    ENTRY(predict_quantiles, 4),
    ENTRY(partial_dependence, 5),
    ENTRY(importance, 5),
    ENTRY(tune_max_features, 6),
    ENTRY(nearest, 5),
    ENTRY(scaling, 4),
    ENTRY(impute_with_rounds, 4),
    ENTRY(impute_from, 5),
    ENTRY(predict_row, 4),
    {NULL, NULL, 0},
};

attribute_visible void R_init_rforest(DllInfo *dll) {
  R_registerRoutines(dll, NULL, entries, NULL, NULL);
  R_useDynamicSymbols(dll, FALSE);
  R_forceSymbols(dll, TRUE);
  register_model_bytes();
}
