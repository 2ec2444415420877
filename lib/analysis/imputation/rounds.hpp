// One round of each method. Both take the user's parameters with a seed for this round, give every
// open column one fill(), and advance the stage once for each tree, grown or not needed.
#pragma once

#include "analysis/imputation/draft.hpp"
#include "params/params.hpp"

namespace rforest {

// Grows one forest, and fills each gap from the donors that share its leaves.
void fill_by_proximity(Draft &draft, const Params &params, Stage &stage, Call &call);

// Grows a forest for each column in turn, and fills its gaps with what the other columns predict.
void fill_by_prediction(Draft &draft, const Params &params, Stage &stage, Call &call);

// The parameters for a forest of `task` with a target other than the user's y: without those that
// speak of y, its classes or its units.
Params for_other_target(Params params, Task task);

}  // namespace rforest
