/* Tables as R values. The table is freed at once, because R's collector cannot see its size. */
#include "glue.h"

static SEXP column_names(const rf_table *table) {
  const size_t n_columns = rf_table_n_columns(table);
  SEXP names = PROTECT(Rf_allocVector(STRSXP, (R_xlen_t)n_columns));
  for (size_t i = 0; i < n_columns; ++i) {
    SET_STRING_ELT(names, (R_xlen_t)i, Rf_mkCharCE(rf_table_column_name(table, i), CE_UTF8));
  }
  UNPROTECT(1);
  return names;
}

static void mark_missing(SEXP numbers) {
  double *values = REAL(numbers);
  for (R_xlen_t i = 0, n = Rf_xlength(numbers); i < n; ++i) {
    if (ISNAN(values[i])) values[i] = NA_REAL;
  }
}

static SEXP as_factor(SEXP indices, const rf_table *table, size_t column) {
  SEXP factor = PROTECT(Rf_coerceVector(indices, INTSXP));
  int *codes = INTEGER(factor);
  for (R_xlen_t i = 0, n = Rf_xlength(factor); i < n; ++i) codes[i] += codes[i] != NA_INTEGER;

  const size_t n_levels = rf_table_n_levels(table, column);
  SEXP levels = PROTECT(Rf_allocVector(STRSXP, (R_xlen_t)n_levels));
  for (size_t i = 0; i < n_levels; ++i) {
    SET_STRING_ELT(levels, (R_xlen_t)i, Rf_mkCharCE(rf_table_level(table, column, i), CE_UTF8));
  }
  Rf_setAttrib(factor, R_LevelsSymbol, levels);

  const int ordered = rf_table_column_kind(table, column) == RF_ORDERED;
  SEXP classes = PROTECT(Rf_allocVector(STRSXP, 1 + ordered));
  if (ordered) SET_STRING_ELT(classes, 0, Rf_mkChar("ordered"));
  SET_STRING_ELT(classes, ordered, Rf_mkChar("factor"));
  Rf_classgets(factor, classes);
  UNPROTECT(3);
  return factor;
}

static SEXP copy_column(const rf_table *table, size_t column) {
  const size_t n_rows = rf_table_n_rows(table);
  SEXP values = PROTECT(Rf_allocVector(REALSXP, (R_xlen_t)n_rows));
  check(rf_table_copy_column(table, column, REAL(values), n_rows));
  mark_missing(values);
  if (rf_table_column_kind(table, column) != RF_NUMERIC) values = as_factor(values, table, column);
  UNPROTECT(1);
  return values;
}

SEXP r_take_names(SEXP table) {
  SEXP names = column_names(table_of(table));
  free_table(table);
  return names;
}

/* A named list of numeric vectors and factors. */
SEXP r_take_columns(SEXP table) {
  const rf_table *source = table_of(table);
  const size_t n_columns = rf_table_n_columns(source);
  SEXP columns = PROTECT(Rf_allocVector(VECSXP, (R_xlen_t)n_columns));
  for (size_t i = 0; i < n_columns; ++i) {
    SET_VECTOR_ELT(columns, (R_xlen_t)i, copy_column(source, i));
  }
  Rf_namesgets(columns, PROTECT(column_names(source)));
  free_table(table);
  UNPROTECT(2);
  return columns;
}

SEXP r_take_matrix(SEXP table) {
  const rf_table *source = table_of(table);
  SEXP matrix = PROTECT(
      Rf_allocMatrix(REALSXP, (int)rf_table_n_rows(source), (int)rf_table_n_columns(source)));
  check(rf_table_copy(source, RF_COLUMN_MAJOR, REAL(matrix), (size_t)Rf_xlength(matrix)));
  mark_missing(matrix);
  SEXP dimnames = PROTECT(Rf_allocVector(VECSXP, 2));
  SET_VECTOR_ELT(dimnames, 1, column_names(source));
  Rf_dimnamesgets(matrix, dimnames);
  free_table(table);
  UNPROTECT(2);
  return matrix;
}
