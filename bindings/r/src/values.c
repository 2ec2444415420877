/* Small values between R and C. */
#include "glue.h"

SEXP own(void *handle, R_CFinalizer_t finalizer, SEXP kept_alive) {
  SEXP pointer = PROTECT(R_MakeExternalPtr(handle, R_NilValue, kept_alive));
  R_RegisterCFinalizer(pointer, finalizer);
  UNPROTECT(1);
  return pointer;
}

static size_t count_of(char wanted, const char *text) {
  size_t count = 0;
  for (; *text; ++text) count += *text == wanted;
  return count;
}

const char *utf8_of(SEXP string, const char *where) {
  if (string == NA_STRING) return NULL;
  const char *text = Rf_translateCharUTF8(string);
  /* R writes a byte that it cannot translate as <e9>, which would silently be another label. */
  if (text != CHAR(string) && count_of('<', text) > count_of('<', CHAR(string))) {
    refuse("\"%s\" in %s is not text in this session's encoding; declare its own with Encoding()",
           text, where);
  }
  return text;
}

const char **utf8_array_of(SEXP strings, const char *where) {
  const R_xlen_t n = Rf_xlength(strings);
  const char **texts = (const char **)R_alloc((size_t)n, sizeof *texts);
  for (R_xlen_t i = 0; i < n; ++i) texts[i] = utf8_of(STRING_ELT(strings, i), where);
  return texts;
}

const char *text_of(SEXP scalar) {
  return Rf_isNull(scalar) ? NULL : utf8_of(STRING_ELT(scalar, 0), "the arguments");
}

size_t size_of(SEXP scalar) { return (size_t)Rf_asReal(scalar); }

SEXP as_string(const char *utf8) { return Rf_ScalarString(Rf_mkCharCE(utf8, CE_UTF8)); }
