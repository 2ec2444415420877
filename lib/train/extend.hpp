// Changes to a fitted forest. Each leaves it as it was if it throws. `current` gives the parameters
// that take effect at once, and `x` and `y` are the training rows as the user gave them.
#pragma once

#include <cstddef>

#include "model/forest.hpp"

namespace rforest {

// Adds the trees that the fit would have grown next.
void add_trees(Forest &forest, const Params &current, const Table &x, const Table *y,
               size_t n_trees, Call &call);

void recompute_out_of_bag(Forest &forest, const Params &current, const Table &x, const Table *y,
                          Call &call);

// Adds copies of the other's trees, and clears the out-of-bag results.
void merge(Forest &into, const Params &current, const Forest &from);

}  // namespace rforest
