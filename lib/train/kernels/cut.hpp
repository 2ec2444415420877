// Finding the best place to cut a node on one feature.
//
// key      A row's place in the order of a feature, as a small integer. Rows with a key at or below
//          a cut go left.
// channel  Something that is summed over each side of a cut: a class's weight, or an output's
//          weighted distance from the node's mean. Gini impurity and squared error are then one
//          formula, and several outputs are just more channels.
// score    Higher is better: minus the weighted impurity of the two sides, plus a constant.
//
// Sums are integers, and a score uses only exactly rounded operations within one vector lane, so
// every instruction set finds the same cut. Every array needs kVectorSlack items past its end.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>

#include "runtime/buffer.hpp"

namespace rforest {

// Each row from `begin` to `end` of the node adds amounts[row].
struct Channel {
  const int32_t *amounts;
  uint32_t begin;
  uint32_t end;
  int32_t total;
};

// The amounts of one channel add up to less than 2^31 in absolute value.
struct NodeSums {
  Channel weight;  // every row, at least 1 each
  Channel rows;    // how many rows each stands for; its amounts are needed only if least_rows > 1
  std::span<const Channel> targets;
  bool targets_make_weight = false;  // they are the classes of one output
  bool entropy = false;
  uint32_t n_outputs = 1;
  int32_t least_weight = 1;  // on each side
  int32_t least_rows = 1;
  // 1 if the last channel's sum over the weight may not be lower on the right, -1 if not higher.
  int trend = 0;
  bool is_uneven = false;  // some row is so light that a float would lose it

  size_t n_rows() const { return weight.end; }
};

// The least and greatest of some keys.
struct KeyRange {
  int32_t least;
  int32_t greatest;
};

// The best cut so far. A later one must score higher to replace it.
struct Cut {
  double score = -std::numeric_limits<double>::infinity();
  int32_t key = 0;

  bool is_found() const { return score > -std::numeric_limits<double>::infinity(); }
};

inline constexpr size_t kMostPairwiseRows = 48;
inline constexpr size_t kMostFeaturesAtOnce = 64;

// Each search returns which of `features` improved on `best`, or -1. Scores are floats unless
// `precise` or the weights are uneven.

// For small nodes: tries every row's key as the cut, by comparing it with every other row's.
int cut_pairwise(const NodeSums &sums, std::span<const int32_t *const> features, bool precise,
                 Cut &best);

// A feature's keys in bins of 2^shift. With gaps, the keys above `range` have a last bin to
// themselves.
struct Binning {
  const int32_t *keys;
  KeyRange range;
  bool has_gaps;
  int shift;

  size_t n_cuts() const { return ((range.greatest - range.least) >> shift) + (has_gaps ? 1 : 0); }
  int32_t key_of_cut(size_t cut) const {
    const size_t last_key = range.least + ((cut + 1) << shift) - 1;
    return static_cast<int32_t>(std::min<size_t>(last_key, range.greatest));
  }
};

struct BinScratch {
  Buffer<Channel> channels;
  Buffer<int32_t> tallies;
  Buffer<std::byte> scores;
};

// For large nodes: tries the cuts between bins.
int cut_binned(const NodeSums &sums, std::span<const Binning> features, bool precise,
               BinScratch &scratch, Cut &best);

// The score of not cutting at all.
double uncut_score(const NodeSums &sums);

}  // namespace rforest
