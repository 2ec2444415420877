#pragma once

#include <cstddef>
#include <span>

#include "model/forest.hpp"
#include "runtime/call.hpp"

namespace rforest {

// A row for each point of a grid over one or two features, the last changing fastest: the point,
// and then each share's mean over the rows of `x`, which has been matched to the schema.
Table partial_dependence(const Forest &forest, Voting voting, const Table &x,
                         std::span<const size_t> features, size_t n_points, Call &call);

}  // namespace rforest
