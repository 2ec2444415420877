/* Errors become R conditions, with a class for each kind. */
#include "glue.h"

#include <stdarg.h>
#include <stdio.h>

static const char *kind_of(int32_t code) {
  switch (code) {
    case RF_INVALID_ARGUMENT:
      return "invalid_argument";
    case RF_NOT_FITTED:
      return "not_fitted";
    case RF_SCHEMA_MISMATCH:
      return "schema_mismatch";
    case RF_LIMIT_EXCEEDED:
      return "limit_exceeded";
    case RF_IO_FAILED:
      return "io_failed";
    case RF_CORRUPT_MODEL:
      return "corrupt_model";
    case RF_NEWER_FORMAT:
      return "newer_format";
    case RF_OUT_OF_MEMORY:
      return "out_of_memory";
    case RF_CANCELLED:
      return "cancelled";
    default:
      return "internal";
  }
}

NORET static void raise_condition(const char *raiser, int32_t code, SEXP message) {
  SEXP package = PROTECT(R_FindNamespace(PROTECT(Rf_mkString("rforest"))));
  SEXP kind = PROTECT(Rf_mkString(kind_of(code)));
  Rf_eval(PROTECT(Rf_lang3(Rf_install(raiser), kind, message)), package);
  Rf_error("%s() returned", raiser);
}

void check(rf_error *error) {
  if (!error) return;
  const int32_t code = rf_error_code(error);
  SEXP message = PROTECT(as_string(rf_error_message(error)));
  rf_error_free(error);
  raise_condition("raise_from_core", code, message);
}

void refuse(const char *format, ...) {
  char message[1024];
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(message, sizeof message, format, arguments);
  va_end(arguments);
  raise_condition("raise", RF_INVALID_ARGUMENT, PROTECT(as_string(message)));
}
