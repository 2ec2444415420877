// Votes and figures, worked out again in the plainest way.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "support/frame.hpp"

namespace rforest::test {

// How much a tree's vote on a row counts; 0 leaves it out.
using Say = std::function<double(size_t tree, size_t row)>;
inline double equal_say(size_t, size_t) { return 1; }

struct Recount {
  std::vector<Numbers> shares;  // by row, then class; in regression, the one mean
  Numbers verdicts;             // by row
};

// For one output, under the rule `voting`. Empty `cutoffs` are equal.
Recount recount(const rf_forest *forest, const Frame &x, size_t output, const std::string &voting,
                const Numbers &cutoffs = {}, const Say &say = equal_say);

// The columns of rf_oob, in order. Empty `weights` are equal.
Numbers plain_figures(const Recount &votes, const Series &y, const Numbers &weights);

}  // namespace rforest::test
