// What must hold after any call on any input. A broken promise aborts, which is how a fuzzer hears.
#pragma once

#include "support/operations.hpp"

namespace rforest::test {

void promise(bool kept, const std::string &what);

// Frees the error and says whether there was none. No small input excuses an internal fault or
// running out of memory.
bool succeeds(rf_error *error);

// The model saves, loads and saves again to the same bytes, which it returns. "" if not fitted.
std::string check_round_trip(const rf_forest *forest);

// A failure gives nothing out and leaves the model as it was. A changed model still saves and
// loads.
void check_operation(const Operation &operation, const Arguments &arguments);

// rf_predict_into on the rows of `x`, with no more room for the result than it needs.
void check_serving(const rf_forest *forest, const rf_table *x);

}  // namespace rforest::test
