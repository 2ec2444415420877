#pragma once

#include "model/forest.hpp"

namespace rforest {

// A row for each row of `x` and a column for each of `other`, or of `x` if that is null. Both have
// been matched to the forest's schema.
Table proximity_matrix(const Forest &forest, const Table &x, const Table *other, Call &call);

// Each pair over the trees that left both out. `x` and `y` are as the user gave them.
Table oob_proximity_matrix(const Forest &forest, const Table &x, const Table *y, Call &call);

}  // namespace rforest
