/* A forest's life: created, fitted, grown, saved and loaded. */
#include "glue.h"

rf_forest *forest_of(SEXP forest) { return R_ExternalPtrAddr(forest); }

static void free_forest(SEXP forest) {
  rf_free(forest_of(forest));
  R_ClearExternalPtr(forest);
}

/* The system wants a file's name in its own encoding. */
static const char *path_of(SEXP path) {
  return R_ExpandFileName(Rf_translateChar(STRING_ELT(path, 0)));
}

SEXP r_version(void) { return as_string(rf_version()); }

SEXP r_create(SEXP task) {
  rf_forest *forest = NULL;
  check(rf_create(text_of(task), &forest));
  return own(forest, free_forest, R_NilValue);
}

SEXP r_set_params(SEXP forest, SEXP params) {
  const char **names = utf8_array_of(Rf_getAttrib(params, R_NamesSymbol), "the arguments");
  const char **values = utf8_array_of(params, "the arguments");
  for (R_xlen_t i = 0; i < Rf_xlength(params); ++i) {
    check(rf_set_param(forest_of(forest), names[i], values[i]));
  }
  return forest;
}

SEXP r_fit(SEXP forest, SEXP x, SEXP y, SEXP call) {
  finish(call, rf_fit(forest_of(forest), input(call, x), input(call, y), call_of(call)));
  return forest;
}

SEXP r_fit_range(SEXP forest, SEXP x, SEXP y, SEXP first_tree, SEXP n_trees, SEXP call) {
  finish(call, rf_fit_range(forest_of(forest), input(call, x), input(call, y), size_of(first_tree),
                            size_of(n_trees), call_of(call)));
  return forest;
}

SEXP r_grow(SEXP forest, SEXP x, SEXP y, SEXP n_trees, SEXP call) {
  finish(call, rf_grow(forest_of(forest), input(call, x), input(call, y), size_of(n_trees),
                       call_of(call)));
  return forest;
}

SEXP r_merge(SEXP into, SEXP from) {
  check(rf_merge(forest_of(into), forest_of(from)));
  return into;
}

SEXP r_compute_oob(SEXP forest, SEXP x, SEXP y, SEXP call) {
  finish(call, rf_compute_oob(forest_of(forest), input(call, x), input(call, y), call_of(call)));
  return forest;
}

SEXP r_task(SEXP forest) { return as_string(rf_task(forest_of(forest))); }

SEXP r_n_trees(SEXP forest) { return Rf_ScalarInteger((int)rf_n_trees(forest_of(forest))); }

SEXP r_tree_graphviz(SEXP forest, SEXP tree, SEXP max_depth) {
  rf_bytes *text = NULL;
  check(rf_tree_graphviz(forest_of(forest), size_of(tree), size_of(max_depth), &text));
  SEXP owner = PROTECT(own(text, free_bytes, R_NilValue));
  SEXP string = as_string(rf_bytes_data(text));
  free_bytes(owner);
  UNPROTECT(1);
  return string;
}

SEXP r_save(SEXP forest, SEXP path) {
  check(rf_save(forest_of(forest), path_of(path)));
  return R_NilValue;
}

SEXP r_load(SEXP path) {
  rf_forest *forest = NULL;
  check(rf_load(path_of(path), &forest));
  return own(forest, free_forest, R_NilValue);
}

SEXP r_load_bytes(SEXP bytes) {
  rf_forest *forest = NULL;
  check(rf_load_bytes(RAW_RO(bytes), (size_t)Rf_xlength(bytes), &forest));
  return own(forest, free_forest, R_NilValue);
}

/* A pointer comes back from readRDS empty. Refills it in place, so every copy of the model gains.
 */
SEXP r_restore(SEXP forest, SEXP bytes, SEXP params) {
  if (TYPEOF(forest) != EXTPTRSXP || TYPEOF(bytes) != RAWSXP) {
    refuse("the model has lost its handle or its bytes; fit or load it again");
  }
  if (forest_of(forest)) return forest;
  SEXP loaded = PROTECT(r_load_bytes(bytes));
  r_set_params(loaded, params);
  R_RegisterCFinalizer(forest, free_forest);
  R_SetExternalPtrAddr(forest, forest_of(loaded));
  R_ClearExternalPtr(loaded);
  UNPROTECT(1);
  return forest;
}
