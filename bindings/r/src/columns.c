/* Two passes over a data frame that R's own functions would make a large part of a prediction. */
#include "glue.h"

#include <stdint.h>

/* The positions of the columns that are anything but bare numbers or logicals. */
SEXP r_classed_columns(SEXP columns) {
  R_xlen_t count = 0;
  SEXP positions = PROTECT(Rf_allocVector(INTSXP, Rf_xlength(columns)));
  for (int i = 0, n = Rf_length(columns); i < n; ++i) {
    SEXP column = VECTOR_ELT(columns, i);
    if (Rf_isObject(column) || !Rf_isNumeric(column)) INTEGER(positions)[count++] = i + 1;
  }
  positions = Rf_xlengthgets(positions, count);
  UNPROTECT(1);
  return positions;
}

/* A list of `strings` and `positions` such that strings[positions] is the text. R keeps one copy of
 * each string, so a small cache by address leaves out nearly every repeat. */
SEXP r_condense_text(SEXP text) {
  enum { CACHE_BITS = 11 };
  int cache[1 << CACHE_BITS] = {0}; /* positions */
  const int n = Rf_length(text);
  const SEXP *cells = STRING_PTR_RO(text);
  SEXP result = PROTECT(Rf_mkNamed(VECSXP, (const char *[]){"strings", "positions", ""}));
  int *positions = INTEGER(SET_VECTOR_ELT(result, 1, Rf_allocVector(INTSXP, n)));
  SEXP *kept = (SEXP *)R_alloc((size_t)n, sizeof(SEXP));

  int count = 0;
  for (int i = 0; i < n; ++i) {
    int *known = &cache[(uintptr_t)cells[i] * UINT64_C(0x9E3779B97F4A7C15) >> (64 - CACHE_BITS)];
    if (*known == 0 || kept[*known - 1] != cells[i]) {
      kept[count] = cells[i];
      *known = ++count;
    }
    positions[i] = *known;
  }
  SEXP strings = SET_VECTOR_ELT(result, 0, Rf_allocVector(STRSXP, count));
  for (int i = 0; i < count; ++i) SET_STRING_ELT(strings, i, kept[i]);
  UNPROTECT(1);
  return result;
}
