// What conformal prediction keeps of the out-of-bag rows. A row's score says how badly the forest
// missed it, and a new row's score ranks among theirs as one more of them would.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace rforest {

// A few hundred of some scores, from the greatest down: at first every one, and then ever fewer.
// Rows of unequal weight count as the number of equal ones that would be as informative, and a
// group counts as one row of its whole weight.
struct Tail {
  // Leaves out rows whose score is NaN or whose weight is 0. `groups` may be empty.
  static Tail of(std::span<const double> scores, std::span<const double> weights,
                 std::span<const int32_t> groups = {});

  // A score that a new row exceeds with a chance of at most `risk`, unless the rows are too few.
  std::optional<double> bound(double risk) const;

  double n_rows = 0;
  std::vector<double> scores = {};      // rounded up to floats
  std::vector<double> rows_above = {};  // for each of them, from 0
};

// Of one output.
struct Calibration {
  Tail high;               // y less its prediction, in scales; or minus the true class's share
  Tail low;                // regression: the prediction less y, in scales
  double least_scale = 0;  // regression: a row's scale is this plus the spread of its leaves
};

}  // namespace rforest
