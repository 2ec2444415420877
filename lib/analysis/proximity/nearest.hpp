#pragma once

#include <cstddef>

#include "model/forest.hpp"

namespace rforest {

// For each row of `x`, the `k` nearest rows of `reference`, or other rows of `x` if that is null.
// Of equally near rows the earlier comes first, and a row of weight 0 is nobody's neighbour. Both
// tables have been matched to the forest's schema.
Table nearest_rows(const Forest &forest, const Table &x, const Table *reference, size_t k,
                   Call &call);

}  // namespace rforest
