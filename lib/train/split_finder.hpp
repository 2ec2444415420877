#pragma once

#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "runtime/random.hpp"
#include "train/feature_keys.hpp"
#include "train/sparse_node.hpp"

namespace rforest {

// One way to order a node's rows. A feature with gaps there has two.
struct Ordering {
  enum class Gaps : uint8_t { None, Left, Right };

  uint32_t feature;
  Gaps gaps;
  bool by_value;  // see FeatureKeys
};

struct Choice {
  Ordering ordering;
  Cut cut;
};

// A split whose threshold may still have to be looked up. Those lookups miss the cache, so they are
// best made many at once.
struct DraftSplit {
  uint32_t feature;
  bool missing_left;
  KeyRange between;  // the greatest key on the left and the least on the right
  double threshold;  // NaN if it must come from those
};

struct Division {
  DraftSplit split;
  Node left;
  Node right;
};

// Draws features at a node, has the kernels try them, and divides the node's rows by the best.
class SplitFinder {
 public:
  SplitFinder(const TrainingPlan &plan, const LevelOrder &levels, TreeRows &rows, Call &call);

  void start_tree(uint64_t tree_seed);

  // Adds to the node's constant features. That knowledge holds for its descendants only as long as
  // no other node is searched in between.
  std::optional<Choice> best_split(Node &node, const NodeSums &sums);

  // `choice` came from best_split on this node.
  Division divide(const Node &node, const NodeSums &sums, const Choice &choice);

  // Within the tree that the split came from.
  double threshold_of(const DraftSplit &split) const {
    return std::isnan(split.threshold) ? feature_keys_.code_threshold(split.feature, split.between)
                                       : split.threshold;
  }

 private:
  struct Candidate {
    Ordering ordering;
    KeyRange range;  // without gaps
  };

  static constexpr size_t kMostAtOnce = 16;

  void search(Node &node, const NodeSums &sums);
  size_t most_at_once(size_t n_rows) const;
  template <class TryDrawn>
  void draw_features(Node &node, const TryDrawn &try_drawn);
  void search_dense(Node &node, const NodeSums &sums);
  void search_sparse(Node &node, const NodeSums &sums, SparseNode &sparse);
  bool needs_values(uint32_t feature, size_t n_rows, KeyRange range) const;
  bool add_candidates(uint32_t feature, std::span<const int32_t> rows, std::span<int32_t> keys,
                      KeyRange range, int32_t *spare_keys);
  void try_candidates(const NodeSums &sums);
  void try_candidates(const NodeSums &sums, size_t first, size_t count);
  int try_binned(const NodeSums &sums, size_t first, size_t count);
  Division division_of(const Node &node, int32_t weight, const Ordering &ordering,
                       const Sides &sides) const;
  const int32_t *keys_again(const Node &node, const Ordering &ordering);

  const TrainingPlan &plan_;
  TreeRows &rows_;
  Call &call_;
  FeatureKeys feature_keys_;
  Random random_{0};
  std::vector<uint32_t> features_;  // a node's constant ones, then those tried, then the rest
  std::array<uint32_t, kMostScannedFeatures + kVectorSlack> varying_{};
  bool exact_ = false;

  size_t n_candidates_ = 0;
  std::array<Candidate, kMostFeaturesAtOnce> candidates_{};
  std::array<const int32_t *, kMostFeaturesAtOnce> candidate_keys_{};
  Buffer<int32_t> keys_;
  BinScratch bin_scratch_;

  std::optional<SparseNode> sparse_;

  Choice best_{};
  const int32_t *best_keys_ = nullptr;     // null if they were not kept
  std::optional<uint32_t> searched_node_;  // its begin, until its rows move
  Buffer<int32_t> kept_keys_;
};

}  // namespace rforest
