#pragma once

#include <span>

#include "model/forest.hpp"
#include "runtime/call.hpp"

namespace rforest {

// Quantile regression (Meinshausen, 2006): for each output, a column a probability. `x` has been
// matched to the schema.
Table predict_quantiles(const Forest &forest, const Table &x, std::span<const double> probabilities,
                        Call &call);

}  // namespace rforest
