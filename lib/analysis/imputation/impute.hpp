#pragma once

#include "data/table.hpp"
#include "params/params.hpp"
#include "runtime/call.hpp"

namespace rforest {

struct Imputation {
  Table filled;
  Table rounds;  // "round", "numeric_change" and "categorical_change"
};

// `y` may be null. Draws a seed if `params` have none.
Imputation impute(const Params &params, const Table &x, const Table *y, Call &call);

// Fills each row of `x` from `reference` alone. `reference_y` may be null.
Table impute_from(const Params &params, const Table &x, const Table &reference,
                  const Table *reference_y, Call &call);

}  // namespace rforest
