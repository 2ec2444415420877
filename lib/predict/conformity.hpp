// The scores of conformal prediction, on the out-of-bag rows and on new ones alike.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "predict/ballot.hpp"

namespace rforest {

// Regression: how widely y varies over the leaves that each row reaches. Borrows the forest.
class Spreads {
 public:
  Spreads(const Forest &forest, size_t n_rows)
      : forest_(forest), sums_(n_rows * forest.outputs.size()) {}

  // The rows of `arrivals` count from `first_row`. Threads may count different rows at once.
  void count(const Arrivals &arrivals, size_t first_row);

  // A standard deviation, or NaN if no tree was counted.
  double at(size_t row, size_t output) const;

 private:
  // Of offsets from the first leaf's mean, so that the size of y costs no precision.
  struct Sums {
    double n_trees = 0;
    double origin = 0;
    double offsets = 0;
    double squares = 0;
  };

  const Forest &forest_;
  std::vector<Sums> sums_;  // by row, then output
};

// The score of a row whose true class got this share.
inline double class_score(double share) { return -share; }

// Rows count by their relative weight, and those with no votes not at all. Classes need no spreads.
Calibration calibrate(const Ballot &ballot, std::span<const double> tallies, const Spreads &spreads,
                      size_t output, std::span<const double> targets,
                      std::span<const double> weights, std::span<const int32_t> groups);

}  // namespace rforest
