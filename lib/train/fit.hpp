#pragma once

#include <cstddef>
#include <optional>

#include "model/forest.hpp"
#include "train/training_plan.hpp"

namespace rforest {

// Tree indices, each of which gives its tree a seed.
struct TreeRange {
  size_t first;
  size_t count;

  void check() const;
};

// `y` is null for an unsupervised forest. Draws a seed if `params` have none. A
// `range` takes the place of n_estimators.
Forest fit(const Params &params, const Table &x, const Table *y, Call &call,
           std::optional<TreeRange> range = {});

// The same for rows that are already coded. The forest has no fingerprint.
Forest grow_forest(const TrainingPlan &plan, Call &call, size_t first_tree = 0);

}  // namespace rforest
