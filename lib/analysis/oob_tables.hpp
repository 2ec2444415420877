// A model's out-of-bag summaries as tables. Each throws if it has none.
#pragma once

#include <cstddef>

#include "model/forest.hpp"

namespace rforest {

Table oob_figures(const Forest &forest);
Table oob_confusion(const Forest &forest, size_t output);
Table oob_curve(const Forest &forest);

}  // namespace rforest
