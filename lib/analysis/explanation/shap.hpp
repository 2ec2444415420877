#pragma once

#include "model/forest.hpp"
#include "runtime/call.hpp"

namespace rforest {

// For each share, a column for each feature and then the base value. `x` has been matched to the
// schema.
Table shap_values(const Forest &forest, Voting voting, const Table &x, Call &call);

}  // namespace rforest
