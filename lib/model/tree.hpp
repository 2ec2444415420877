#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>

#include "model/key.hpp"
#include "model/leaf_values.hpp"

namespace rforest {

// A row goes left when x <= threshold. For a categorical feature, x is its level's position.
struct Split {
  uint32_t feature;
  double threshold;
  bool missing_left;
};

// The weight of a leaf's rows in one class.
struct Vote {
  uint32_t share;  // see Outputs
  double weight;
};

// Node 0 is the root, a right child follows its left one, and children come after their parent.
// Leaves also have their own numbering, from left to right. Made by a TreeBuilder. Copies
// share their nodes.
class Tree {
 public:
  // `link` holds, from the top: the left child, the slot, and whether gaps go right. A slot is a
  // feature plus 1. A leaf links to itself with slot 0, whose key is always 0, so a row that has
  // reached it stays there; its `key` is its number as a leaf.
  struct Node {
    Key key;
    uint32_t link;
  };

  uint64_t seed() const { return seed_; }
  size_t n_nodes() const { return nodes_.size(); }
  size_t n_leaves() const { return leaf_rows_.size(); }

  bool is_leaf(uint32_t node) const { return left(node) == node; }
  uint32_t left(uint32_t node) const { return nodes_[node].link >> child_shift_; }
  uint32_t right(uint32_t node) const { return left(node) + 1; }
  uint32_t feature(uint32_t node) const { return slot(node) - 1; }
  Split split(uint32_t node) const;

  // Where this tree puts a level among the others of its feature. One that it never saw is at 0.
  double level_position(size_t level_slot) const { return float_of(level_keys_[level_slot]); }

  uint32_t leaf_at(uint32_t node) const { return nodes_[node].key; }
  uint32_t leaf_rows(uint32_t leaf) const { return leaf_rows_[leaf]; }  // distinct
  double leaf_weight(uint32_t leaf) const { return leaf_weights_[leaf]; }

  // Regression: each output's mean, and the variance averaged over outputs.
  std::span<const double> leaf_means(uint32_t leaf) const {
    return {&means_[size_t{leaf} * n_shares_], n_shares_};
  }
  double leaf_variance(uint32_t leaf) const { return variances_.empty() ? 0 : variances_[leaf]; }
  bool has_varied_leaves() const { return !variances_.empty(); }  // any with a variance

  // Regression, where they were kept: a leaf's values of y, or none if the mean is the only one.
  std::span<const LeafValue> leaf_values(uint32_t leaf, size_t output) const {
    return values_.list(size_t{leaf} * n_shares_ + output);
  }
  bool has_leaf_values() const { return !values_.empty(); }
  void keep(const LeafValues &values) {
    if (!values.empty()) values_ = values;  // a copy has no spare capacity
  }

  // Classification. A pure leaf has a single vote, of its whole weight.
  bool is_pure(uint32_t leaf) const { return outcomes_[leaf] < n_shares_; }
  uint32_t pure_share(uint32_t leaf) const { return outcomes_[leaf]; }
  // The votes of a leaf that is not pure, by ascending share.
  std::span<const Vote> mixed_votes(uint32_t leaf) const {
    const size_t *start = &vote_starts_[outcomes_[leaf] - n_shares_];
    return {votes_.data() + start[0], votes_.data() + start[1]};
  }
  template <class Action>
  void for_each_vote(uint32_t leaf, const Action &action) const {
    if (is_pure(leaf)) return action(Vote{pure_share(leaf), leaf_weight(leaf)});
    for (const Vote &vote : mixed_votes(leaf)) action(vote);
  }

  // The layout, for the walker.
  const Node *nodes() const { return nodes_.data(); }
  uint32_t child_shift() const { return child_shift_; }
  uint32_t slot_mask() const { return slot_mask_; }
  uint32_t slot(uint32_t node) const {
    return is_wide() ? wide_slots_[node] : (nodes_[node].link & slot_mask_) >> 1;
  }
  // What a prediction reads.
  std::array<std::span<const std::byte>, 2> hot_bytes() const {
    return {std::as_bytes(nodes_),
            means_.empty() ? std::as_bytes(outcomes_) : std::as_bytes(means_)};
  }
  // The key of each level slot's position. Empty if no split is categorical.
  std::span<const Key> level_keys() const { return level_keys_; }
  // Whether slots are kept apart, because a link cannot hold both a child and a slot.
  bool is_wide() const { return !wide_slots_.empty(); }
  // Whether any threshold is finer than a float, so that a tie of keys settles nothing.
  bool has_fine_thresholds() const { return !fine_thresholds_.empty(); }

 private:
  friend class TreeBuilder;

  struct FineThreshold {
    uint32_t node;
    double threshold;
  };

  std::span<const Node> nodes_;
  uint32_t child_shift_ = 1;
  uint32_t slot_mask_ = 0;
  std::span<const Key> level_keys_;
  std::span<const uint32_t> wide_slots_;
  std::span<const FineThreshold> fine_thresholds_;  // by node

  uint32_t n_shares_ = 0;
  std::span<const uint32_t> leaf_rows_;
  std::span<const double> leaf_weights_;
  std::span<const double> means_;
  std::span<const double> variances_;
  LeafValues values_;
  std::span<const uint32_t> outcomes_;  // a share, or n_shares_ plus an index into vote_starts_
  std::span<const size_t> vote_starts_;
  std::span<const Vote> votes_;

  uint64_t seed_ = 0;
  std::shared_ptr<const void> storage_;
};

}  // namespace rforest
