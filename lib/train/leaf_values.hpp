#pragma once

#include "model/tree.hpp"
#include "train/tree_rows.hpp"

namespace rforest {

// Gives a regression tree the values of y in its leaves. `rows` are its bag, leaf by leaf.
void keep_leaf_values(Tree &tree, const TrainingPlan &plan, const NodeRows &rows);

}  // namespace rforest
