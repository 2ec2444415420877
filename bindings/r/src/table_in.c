/* R vectors as tables. Numbers are borrowed: R's NA is already what the C API calls missing. */
#include "glue.h"

#include <stdio.h>

void free_table(SEXP table) {
  rf_table_free(R_ExternalPtrAddr(table));
  R_ClearExternalPtr(table);
}

SEXP own_table(rf_table *table, SEXP kept_alive) { return own(table, free_table, kept_alive); }

rf_table *table_of(SEXP table) { return R_ExternalPtrAddr(table); }

static SEXP new_table(size_t n_rows) {
  rf_table *table = NULL;
  check(rf_table_create(n_rows, &table));
  return own_table(table, R_NilValue);
}

/* The vector's data, which then lives as long as the table. */
static const void *lend(SEXP table, SEXP vector) {
  R_SetExternalPtrProtected(table, Rf_cons(vector, R_ExternalPtrProtected(table)));
  return DATAPTR_RO(vector);
}

static int32_t type_of(SEXP numbers) {
  if (TYPEOF(numbers) != REALSXP) return RF_INT32;
  return Rf_inherits(numbers, "integer64") ? RF_INT64 : RF_FLOAT64;
}

static void add_factor(SEXP table, const char *name, SEXP factor) {
  const R_xlen_t n_rows = Rf_xlength(factor);
  SEXP codes = PROTECT(Rf_allocVector(INTSXP, n_rows));
  const int *from_one = INTEGER_RO(factor);
  int *from_zero = INTEGER(codes);
  for (R_xlen_t i = 0; i < n_rows; ++i) {
    from_zero[i] = from_one[i] == NA_INTEGER ? -1 : from_one[i] - 1;
  }

  char where[256];
  snprintf(where, sizeof where, "column \"%s\"", name ? name : "");
  SEXP levels = Rf_getAttrib(factor, R_LevelsSymbol);
  check((Rf_inherits(factor, "ordered") ? rf_table_add_ordered : rf_table_add_categorical)(
      table_of(table), name, lend(table, codes), utf8_array_of(levels, where),
      (size_t)Rf_xlength(levels)));
  UNPROTECT(1);
}

/* Each column is a factor or a vector of double, integer, logical or integer64. */
SEXP r_table_from_columns(SEXP columns, SEXP n_rows) {
  const size_t height = size_of(n_rows);
  SEXP table = PROTECT(new_table(height));
  R_SetExternalPtrProtected(table, Rf_list1(columns));
  const char **names = utf8_array_of(Rf_getAttrib(columns, R_NamesSymbol), "the column names");
  for (R_xlen_t i = 0, n = Rf_xlength(columns); i < n; ++i) {
    SEXP column = VECTOR_ELT(columns, i);
    const char *name = names ? names[i] : NULL;
    if ((size_t)Rf_xlength(column) != height) {
      refuse("column \"%s\" has %zu values for %zu rows; give each feature a column of its own",
             name ? name : "", (size_t)Rf_xlength(column), height);
    }
    if (Rf_isFactor(column)) {
      add_factor(table, name, column);
    } else {
      check(rf_table_add_numeric(table_of(table), name, type_of(column), DATAPTR_RO(column)));
    }
  }
  UNPROTECT(1);
  return table;
}

SEXP r_table_from_matrix(SEXP matrix, SEXP names) {
  SEXP table = PROTECT(new_table((size_t)Rf_nrows(matrix)));
  check(rf_table_add_matrix(table_of(table), utf8_array_of(names, "the column names"),
                            (size_t)Rf_ncols(matrix), type_of(matrix), RF_COLUMN_MAJOR,
                            lend(table, matrix)));
  UNPROTECT(1);
  return table;
}

/* Weights are doubles and groups integers, one a row; either may be NULL. */
SEXP r_table_set_rows(SEXP table, SEXP weights, SEXP groups) {
  if (!Rf_isNull(weights)) check(rf_table_set_weights(table_of(table), lend(table, weights)));
  if (!Rf_isNull(groups)) check(rf_table_set_groups(table_of(table), lend(table, groups)));
  return table;
}

/* The slots of a valid dgCMatrix or dgRMatrix. The core copies them. */
SEXP r_table_from_sparse(SEXP dim, SEXP names, SEXP by_row, SEXP starts, SEXP indices,
                         SEXP values) {
  SEXP table = PROTECT(new_table((size_t)INTEGER_ELT(dim, 0)));
  int64_t *wide_starts = (int64_t *)R_alloc((size_t)Rf_xlength(starts), sizeof *wide_starts);
  for (R_xlen_t i = 0; i < Rf_xlength(starts); ++i) wide_starts[i] = INTEGER_ELT(starts, i);
  check(rf_table_add_sparse(table_of(table), utf8_array_of(names, "the column names"),
                            (size_t)INTEGER_ELT(dim, 1), RF_FLOAT64,
                            Rf_asLogical(by_row) ? RF_ROW_MAJOR : RF_COLUMN_MAJOR, wide_starts,
                            INTEGER_RO(indices), REAL_RO(values)));
  UNPROTECT(1);
  return table;
}
