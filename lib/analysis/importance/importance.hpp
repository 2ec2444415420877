#pragma once

#include <string_view>

#include "model/forest.hpp"
#include "runtime/call.hpp"

namespace rforest {

// One row a feature. `x` and `y` are the training rows as the user gave them, or null.
Table importance(const Forest &forest, std::string_view kind, const Table *x, const Table *y,
                 Call &call);

}  // namespace rforest
