#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "predict/ballot.hpp"
#include "train/left_out.hpp"

namespace rforest {

// A weighted mean in the making.
struct Mean {
  double sum = 0;
  double weight = 0;

  void add(const Mean &other) {
    sum += other.sum;
    weight += other.weight;
  }
  double value() const { return weight > 0 ? sum / weight : kMissing; }
};

// Counts votes as a Ballot does, but under weighted voting a tree's accuracy leaves out the row
// that it votes on, whose own class would otherwise favour the trees that get it right.
class OutOfBagBallot {
 public:
  OutOfBagBallot(const Ballot &ballot, const TrainingSet &set, std::span<const LeftOut> bags,
                 Call &call);

  // `tallies` has one for each row of the set.
  void count(const Arrivals &arrivals, size_t first_row, double *tallies) const;

  // The weight of the outputs that a tree alone gets right, out of that of all.
  Mean hits(const Arrivals &arrivals, size_t first_row) const;

  std::span<const double> weights() const { return weights_; }

 private:
  const Ballot &ballot_;
  const TrainingSet &set_;
  std::vector<double> weights_;
  std::vector<double> left_out_;  // the weight of each tree's rows; empty unless voting is weighted
};

}  // namespace rforest
