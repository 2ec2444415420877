#pragma once

#include "model/forest.hpp"
#include "train/training_plan.hpp"

namespace rforest {

// `y` is null for an unsupervised forest. Draws a seed if `params` have none.
Forest fit(const Params &params, const Table &x, const Table *y, Call &call);

// The same for rows that are already coded. The forest has no fingerprint.
Forest grow_forest(const TrainingPlan &plan, Call &call);

}  // namespace rforest
