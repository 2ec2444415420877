#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "model/tree.hpp"
#include "runtime/arena.hpp"

namespace rforest {

// Takes a tree's nodes in preorder: a split, then its left subtree, then its right. It keeps its
// memory from one tree to the next.
class TreeBuilder {
 public:
  TreeBuilder(size_t n_features, size_t n_shares);

  // Begins a tree of at most `most_nodes` nodes.
  void start(size_t most_nodes);
  bool is_complete() const { return open_.empty(); }

  void add_split(const Split &split) {
    set_threshold(add_split(split.feature, split.missing_left), split.threshold);
  }
  // The same in two steps. Returns the node.
  uint32_t add_split(uint32_t feature, bool missing_left);
  void set_threshold(uint32_t node, double threshold);

  void add_pure_leaf(uint32_t n_rows, double weight, uint32_t share);
  void add_leaf(uint32_t n_rows, double weight, std::span<const Vote> votes);
  void add_leaf(uint32_t n_rows, double weight, std::span<const double> means, double variance);

  // `level_positions` has one for each level slot, or is empty if no split is categorical.
  Tree finish(uint64_t seed, std::span<const float> level_positions);

 private:
  uint32_t fill_next(Key key, uint32_t child, uint32_t slot, bool missing_right);
  void add_leaf_node(uint32_t n_rows, double weight);

  uint32_t slot_bits_;
  uint32_t n_shares_;
  uint32_t child_shift_ = 1;
  uint32_t slot_mask_ = 0;
  std::vector<uint32_t> open_;  // nodes still to fill, the next one last

  std::vector<Tree::Node> nodes_;
  std::vector<Key> level_keys_;
  std::vector<uint32_t> wide_slots_;
  std::vector<Tree::FineThreshold> fine_thresholds_;
  std::vector<uint32_t> leaf_rows_;
  std::vector<double> leaf_weights_;
  std::vector<double> means_;
  std::vector<double> variances_;
  std::vector<uint32_t> outcomes_;
  std::vector<size_t> vote_starts_;
  std::vector<Vote> votes_;
  Arena arena_;
};

inline uint32_t TreeBuilder::fill_next(Key key, uint32_t child, uint32_t slot, bool missing_right) {
  const uint32_t node = open_.back();
  open_.pop_back();
  nodes_[node] = {key, child << child_shift_ | (slot << 1 & slot_mask_) | (missing_right ? 1 : 0)};
  if (!wide_slots_.empty()) {
    wide_slots_.resize(nodes_.size());
    wide_slots_[node] = slot;
  }
  return node;
}

inline uint32_t TreeBuilder::add_split(uint32_t feature, bool missing_left) {
  const auto left = static_cast<uint32_t>(nodes_.size());
  nodes_.emplace_back();
  nodes_.emplace_back();
  const uint32_t node = fill_next(0, left, feature + 1, !missing_left);
  open_.push_back(left + 1);
  open_.push_back(left);
  return node;
}

inline void TreeBuilder::set_threshold(uint32_t node, double threshold) {
  const Key key = nodes_[node].key = key_of(threshold);
  if (float_of(key) != threshold) fine_thresholds_.push_back({node, threshold});
}

inline void TreeBuilder::add_leaf_node(uint32_t n_rows, double weight) {
  fill_next(static_cast<Key>(leaf_rows_.size()), open_.back(), 0, false);
  leaf_rows_.push_back(n_rows);
  leaf_weights_.push_back(weight);
}

inline void TreeBuilder::add_pure_leaf(uint32_t n_rows, double weight, uint32_t share) {
  add_leaf_node(n_rows, weight);
  outcomes_.push_back(share);
}

inline void TreeBuilder::add_leaf(uint32_t n_rows, double weight, std::span<const double> means,
                                  double variance) {
  add_leaf_node(n_rows, weight);
  for (const double mean : means) means_.push_back(mean);
  if (variance == 0) return;
  variances_.resize(leaf_rows_.size());
  variances_.back() = variance;
}

}  // namespace rforest
