#pragma once

#include <span>
#include <string>
#include <string_view>

#include "data/table.hpp"
#include "params/params.hpp"
#include "runtime/call.hpp"

namespace rforest {

// Grows a forest for each of `values` of max_features, or for a default range if there are none,
// and marks the best by the out-of-bag `figure`; of equals, the least. All have one seed, and so
// the same bags. `y` is null for an unsupervised forest.
Table tune_max_features(const Params &params, const Table &x, const Table *y,
                        std::span<const std::string> values, std::string_view figure, Call &call);

}  // namespace rforest
