// Importance from the gains of splits. Each gives a value a feature, and advances `stage` once for
// each tree.
#pragma once

#include <vector>

#include "train/training_set.hpp"

namespace rforest {

// Each feature's share of a tree's gain, averaged over the trees that gain anything.
std::vector<double> impurity_importance(const Forest &forest, Call &call, Stage &stage);

// Nembrini's actual impurity reduction. New trees are grown on the
// features and on a shadow of each: a copy with its rows shuffled, which gains only what chance
// gives such a column. The result is each feature's share less its shadow's.
std::vector<double> corrected_importance(const Params &fitted, TrainingSet set, Call &call,
                                         Stage &stage);

}  // namespace rforest
