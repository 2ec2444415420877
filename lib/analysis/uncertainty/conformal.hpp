// Predictions that hold y for a share `coverage` of new rows. `x` has been matched to the schema.
#pragma once

#include "model/forest.hpp"
#include "runtime/call.hpp"

namespace rforest {

// A lower and an upper bound for each output.
Table predict_interval(const Forest &forest, const Table &x, double coverage, Call &call);

// For each class, 1 if it is in the row's set and otherwise 0.
Table predict_set(const Forest &forest, const Table &x, double coverage, Call &call);

}  // namespace rforest
