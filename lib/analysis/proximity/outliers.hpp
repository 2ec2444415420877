#pragma once

#include "model/forest.hpp"

namespace rforest {

// Breiman's outlier scores, within the classes of `y` if that is not null. A row of weight 0 has
// none. `x` has been matched to the forest's schema.
Table outlier_scores(const Forest &forest, const Table &x, const Table *y, Call &call);

}  // namespace rforest
