// From what each tree says of a column's gaps to what the forest says. See DraftColumn for scores
// and ranks.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "analysis/imputation/draft.hpp"

namespace rforest {

// The most levels that a leaf offers, and that a gap keeps a count for. This keeps memory and time
// linear however many levels there are. Up to this many, the tally is exact.
inline constexpr size_t kMostCandidates = 32;

struct LevelShare {
  uint32_t rank;
  float share;
};

// One tree's estimates for one column.
struct Estimates {
  struct Stretch {
    uint32_t begin = 0;
    uint32_t end = 0;
  };

  std::vector<double> means;       // by gap; NaN if the tree has no donor for it
  std::vector<Stretch> stretches;  // by gap, if the column is categorical: its part of `shares`
  std::vector<LevelShare> shares;
};

// Works out the level shares of the leaves that hold gaps, once for each leaf.
class ShareCounter {
 public:
  // `weigh(leaf)` calls add() for the leaf's donors.
  template <class Weigh>
  void estimate(std::span<const uint32_t> leaf_of_gap, size_t n_leaves, size_t n_ranks,
                Estimates &estimates, const Weigh &weigh) {
    constexpr uint32_t kNotYet = UINT32_MAX;
    if (weights_.size() < n_ranks) weights_.resize(n_ranks);
    by_leaf_.assign(n_leaves, {kNotYet, kNotYet});
    estimates.shares.clear();
    estimates.stretches.clear();
    for (const uint32_t leaf : leaf_of_gap) {
      if (by_leaf_[leaf].begin == kNotYet) {
        weigh(leaf);
        by_leaf_[leaf] = flush(estimates.shares);
      }
      estimates.stretches.push_back(by_leaf_[leaf]);
    }
  }

  // `weight` is above 0.
  void add(uint32_t rank, double weight) {
    if (weights_[rank] == 0) ranks_.push_back(rank);
    weights_[rank] += weight;
  }

 private:
  Estimates::Stretch flush(std::vector<LevelShare> &shares);

  std::vector<double> weights_;  // by rank; all 0 between leaves
  std::vector<uint32_t> ranks_;
  std::vector<Estimates::Stretch> by_leaf_;
};

// The sum of the trees' estimates for one column.
class Tally {
 public:
  explicit Tally(const DraftColumn &column);

  void add(const Estimates &estimates);

  // For each gap, the mean of its means or the rank with the greatest share. NaN if it got none.
  std::vector<double> scores() const;

 private:
  void add_share(size_t gap, LevelShare offer);

  size_t n_gaps_;
  size_t width_;  // candidates for each gap; 0 unless the column is categorical
  std::vector<double> sums_;
  std::vector<uint32_t> n_trees_;
  std::vector<float> shares_;    // by gap, then candidate
  std::vector<uint32_t> ranks_;  // the same; empty if every rank is a candidate, in its own place
};

}  // namespace rforest
