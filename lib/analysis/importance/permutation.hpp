#pragma once

#include <vector>

#include "train/training_set.hpp"

namespace rforest {

// How much a tree's error on its out-of-bag rows rises when a feature is shuffled among them, as a
// mean over the trees that have such rows. The error is averaged over outputs.
struct PermutationImportance {
  std::vector<double> mean;                   // by feature
  std::vector<double> std_error;              // of that mean; NaN if it is of one tree
  std::vector<std::vector<double>> by_class;  // by share, then feature; empty in regression
};

// `set` is what the forest was fitted on. Advances `stage` once for each tree, and throws if none
// left a row out.
PermutationImportance permutation_importance(const Forest &forest, const TrainingSet &set,
                                             Call &call, Stage &stage);

}  // namespace rforest
