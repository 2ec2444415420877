/* A forest's model file as a raw vector that is written only when R first looks into it, as
 * saveRDS does. Most models are never saved, and are spared the time and the memory. */
#include "glue.h"

#include <R_ext/Altrep.h>

static R_altrep_class_t model_bytes_class;

void free_bytes(SEXP bytes) {
  rf_bytes_free(R_ExternalPtrAddr(bytes));
  R_ClearExternalPtr(bytes);
}

/* Allocates nothing from R, which does not expect a collection while it asks for a length. */
static const rf_bytes *written(SEXP vector) {
  SEXP owner = R_altrep_data2(vector);
  if (!R_ExternalPtrAddr(owner)) {
    rf_bytes *bytes = NULL;
    check(rf_save_bytes(forest_of(R_altrep_data1(vector)), &bytes));
    R_SetExternalPtrAddr(owner, bytes);
  }
  return R_ExternalPtrAddr(owner);
}

static R_xlen_t length_of(SEXP vector) { return (R_xlen_t)rf_bytes_size(written(vector)); }

static void *data_of(SEXP vector, Rboolean writeable) {
  (void)writeable; /* The bytes belong to this vector alone. */
  return (void *)rf_bytes_data(written(vector));
}

static const void *readable_data_of(SEXP vector) { return data_of(vector, FALSE); }

/* The class names no DLL, or R would take its methods away when the package is unloaded, and the
 * models still in the session could not be saved. This code itself is never unloaded. */
void register_model_bytes(void) {
  model_bytes_class = R_make_altraw_class("model_bytes", "rforest", NULL);
  R_set_altrep_Length_method(model_bytes_class, length_of);
  R_set_altvec_Dataptr_method(model_bytes_class, data_of);
  R_set_altvec_Dataptr_or_null_method(model_bytes_class, readable_data_of);
}

/* The forest must not change afterwards. */
SEXP r_model_bytes(SEXP forest) {
  SEXP vector = R_new_altrep(model_bytes_class, forest, PROTECT(own(NULL, free_bytes, R_NilValue)));
  UNPROTECT(1);
  return vector;
}
