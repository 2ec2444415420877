#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "train/kernels/cut.hpp"

namespace rforest {

// Scores the levels of a column by their targets. Keeps its memory from one column to the next.
class LevelScorer {
 public:
  // `levels` has one for each row of `sums`, below n_levels, or n_levels for a gap. Returns a score
  // from -1 to 1 for each level: its shrunken distance from the overall mean, along the first
  // principal component if there are several channels. Returns none if the levels differ by no
  // more than chance.
  std::span<const double> score(const NodeSums &sums, const int32_t *levels, size_t n_levels);

  // The levels that the last rows had, in order of appearance.
  std::span<const int32_t> seen() const { return {seen_.data(), n_seen_}; }

 private:
  struct Size {
    int32_t n_rows;
    int32_t weight;
    int32_t amount;  // of the channel being tallied
  };
  // One channel's sum in one level, where that is not 0.
  struct Cell {
    uint32_t channel;
    int32_t level;
    double sum;
  };
  // One channel's sums over rows of amount² and of amount times weight, and where its cells are.
  struct Moments {
    double squares;
    double products;
    size_t first_cell;
    size_t end_cell;
  };

  void tally(const NodeSums &sums, const int32_t *levels, size_t n_levels);
  template <bool kCountsRows>
  void tally_channel(const Channel &channel, const int32_t *weights, const int32_t *levels);
  double compare_levels(const Moments &channel);
  void project(double prior_weight);

  Buffer<int32_t> seen_;
  size_t n_seen_ = 0;
  std::vector<Size> sizes_;
  double n_rows_ = 0;  // these four leave out gaps
  double weight_ = 0;
  double weight_squares_ = 0;
  double level_weight_squares_ = 0;  // Σ weight² / n_rows, over levels
  std::vector<Moments> moments_;
  std::vector<Cell> cells_;
  std::vector<double> means_;  // by channel
  std::vector<double> direction_;
  std::vector<double> scores_;
};

}  // namespace rforest
