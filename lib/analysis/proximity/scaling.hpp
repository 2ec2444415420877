#pragma once

#include <cstddef>

#include "model/forest.hpp"

namespace rforest {

// Classical scaling of the distances sqrt(1 - proximity). In each dimension the first of the rows
// furthest from 0 is on the positive side. Dimensions that the rows do not span are 0, and a row of
// weight 0 is missing. `x` has been matched to the forest's schema.
Table scaling_coordinates(const Forest &forest, const Table &x, size_t n_dimensions, Call &call);

}  // namespace rforest
