/* One call's options, progress and warnings.
 *
 * Ctrl-C, a time limit or an error in the progress function makes R jump, which must not cross the
 * core's frames. So the callback catches the jump and cancels the call, and `finish` resumes the
 * jump once the core has returned. */
#include "glue.h"

#include <setjmp.h>
#include <stdbool.h>

typedef struct {
  rf_call *handle;
  SEXP progress; /* function(stage, done), or NULL */
  SEXP jump;
  bool jumped;
  SEXP inputs[3];
  size_t n_inputs;
} call_state;

typedef struct {
  SEXP progress;
  const char *stage;
  double done;
} report;

static call_state *state_of(SEXP call) { return R_ExternalPtrAddr(call); }

rf_call *call_of(SEXP call) { return state_of(call)->handle; }

static void free_call(SEXP call) {
  call_state *state = state_of(call);
  rf_call_free(state->handle);
  R_Free(state);
}

static SEXP report_to_r(void *data) {
  const report *now = data;
  R_CheckUserInterrupt();
  if (!Rf_isNull(now->progress)) {
    SEXP stage = PROTECT(as_string(now->stage));
    SEXP done = PROTECT(Rf_ScalarReal(now->done));
    Rf_eval(PROTECT(Rf_lang3(now->progress, stage, done)), R_GlobalEnv);
    UNPROTECT(3);
  }
  return R_NilValue;
}

static void catch_jump(void *landing, Rboolean jumping) {
  if (jumping) longjmp(*(jmp_buf *)landing, 1);
}

static int32_t on_progress(void *context, const char *stage, double done) {
  call_state *const state = context;
  if (state->jumped) return 1;
  jmp_buf landing;
  if (setjmp(landing)) {
    state->jumped = true;
    rf_call_cancel(state->handle);
    return 1;
  }
  report now = {state->progress, stage, done};
  R_UnwindProtect(report_to_r, &now, catch_jump, &landing, state->jump);
  return 0;
}

const rf_table *input(SEXP call, SEXP table) {
  if (Rf_isNull(table)) return NULL;
  call_state *state = state_of(call);
  return table_of(state->inputs[state->n_inputs++] = table);
}

void finish(SEXP call, rf_error *error) {
  call_state *state = state_of(call);
  /* R's collector cannot see a table's size, and would let wide ones pile up. */
  while (state->n_inputs > 0) free_table(state->inputs[--state->n_inputs]);
  if (state->jumped) {
    rf_error_free(error);
    R_ContinueUnwind(state->jump);
  }
  check(error);
}

SEXP r_call_create(SEXP params, SEXP progress) {
  SEXP jump = PROTECT(R_MakeUnwindCont());
  SEXP kept_alive = PROTECT(Rf_list2(progress, jump));
  call_state *state = R_Calloc(1, call_state);
  *state = (call_state){.progress = progress, .jump = jump};
  SEXP call = PROTECT(own(state, free_call, kept_alive));

  check(rf_call_create(&state->handle));
  check(rf_call_set_progress(state->handle, on_progress, state));
  const char **names = utf8_array_of(Rf_getAttrib(params, R_NamesSymbol), "the arguments");
  const char **values = utf8_array_of(params, "the arguments");
  for (R_xlen_t i = 0; i < Rf_xlength(params); ++i) {
    check(rf_call_set(state->handle, names[i], values[i]));
  }
  UNPROTECT(3);
  return call;
}

SEXP r_call_warnings(SEXP call) {
  size_t n = 0;
  while (rf_call_warning(call_of(call), n)) ++n;
  SEXP warnings = PROTECT(Rf_allocVector(STRSXP, (R_xlen_t)n));
  for (size_t i = 0; i < n; ++i) {
    SET_STRING_ELT(warnings, (R_xlen_t)i, Rf_mkCharCE(rf_call_warning(call_of(call), i), CE_UTF8));
  }
  UNPROTECT(1);
  return warnings;
}
