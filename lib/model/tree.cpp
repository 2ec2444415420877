#include "model/tree.hpp"

#include <algorithm>
#include <bit>

namespace rforest {

Split Tree::split(uint32_t node) const {
  const auto fine = std::ranges::lower_bound(fine_thresholds_, node, {}, &FineThreshold::node);
  const bool is_fine = fine != fine_thresholds_.end() && fine->node == node;
  return {feature(node), is_fine ? fine->threshold : float_of(nodes_[node].key),
          (nodes_[node].link & 1) == 0};
}

TreeBuilder::TreeBuilder(size_t n_features, size_t n_shares)
    : slot_bits_(std::bit_width(n_features)) {
  draft_.n_shares_ = static_cast<uint32_t>(n_shares);
}

void TreeBuilder::start(size_t most_nodes) {
  const bool wide = std::bit_width(most_nodes) + slot_bits_ + 1 > 32;
  draft_.child_shift_ = wide ? 1 : slot_bits_ + 1;
  draft_.slot_mask_ = (1U << draft_.child_shift_) - 2;
  draft_.nodes_.resize(1);
  draft_.wide_slots_.resize(wide ? 1 : 0);
  draft_.fine_thresholds_.clear();
  draft_.leaf_rows_.clear();
  draft_.leaf_weights_.clear();
  draft_.means_.clear();
  draft_.variances_.clear();
  draft_.outcomes_.clear();
  draft_.vote_starts_ = {0};
  draft_.votes_.clear();
  open_ = {0};
}

uint32_t TreeBuilder::fill_next(Key key, uint32_t child, uint32_t slot, bool missing_right) {
  const uint32_t node = open_.back();
  open_.pop_back();
  const uint32_t link = child << draft_.child_shift_ | (slot << 1 & draft_.slot_mask_);
  draft_.nodes_[node] = {key, link | (missing_right ? 1 : 0)};
  if (draft_.is_wide()) {
    draft_.wide_slots_.resize(draft_.n_nodes());
    draft_.wide_slots_[node] = slot;
  }
  return node;
}

void TreeBuilder::add_split(const Split &split) {
  const auto left = static_cast<uint32_t>(draft_.n_nodes());
  draft_.nodes_.emplace_back();
  draft_.nodes_.emplace_back();
  const Key key = key_of(split.threshold);
  const uint32_t node = fill_next(key, left, split.feature + 1, !split.missing_left);
  if (float_of(key) != split.threshold) draft_.fine_thresholds_.push_back({node, split.threshold});
  open_.push_back(left + 1);
  open_.push_back(left);
}

void TreeBuilder::add_leaf_node(uint32_t n_rows, double weight) {
  fill_next(static_cast<Key>(draft_.n_leaves()), open_.back(), 0, false);
  draft_.leaf_rows_.push_back(n_rows);
  draft_.leaf_weights_.push_back(weight);
}

void TreeBuilder::add_leaf(uint32_t n_rows, double weight, std::span<const Vote> votes) {
  add_leaf_node(n_rows, weight);
  if (votes.size() == 1) {
    draft_.outcomes_.push_back(votes.front().share);
    return;
  }
  const auto n_mixed = static_cast<uint32_t>(draft_.vote_starts_.size() - 1);
  draft_.outcomes_.push_back(draft_.n_shares_ + n_mixed);
  draft_.votes_.insert(draft_.votes_.end(), votes.begin(), votes.end());
  draft_.vote_starts_.push_back(draft_.votes_.size());
}

void TreeBuilder::add_leaf(uint32_t n_rows, double weight, std::span<const double> means,
                           double variance) {
  add_leaf_node(n_rows, weight);
  for (const double mean : means) draft_.means_.push_back(mean);
  draft_.variances_.push_back(variance);
}

Tree TreeBuilder::finish(uint64_t seed, std::span<const float> level_positions) {
  Tree tree = draft_;  // a copy has no spare capacity
  tree.seed_ = seed;
  tree.has_varied_leaves_ = std::ranges::any_of(tree.variances_, [](double v) { return v > 0; });
  std::ranges::sort(tree.fine_thresholds_, {}, &Tree::FineThreshold::node);
  tree.level_keys_.resize(level_positions.size());
  std::ranges::transform(level_positions, tree.level_keys_.begin(), key_of);
  if (!level_positions.empty()) tree.level_keys_.front() = kMissingKey;
  return tree;
}

}  // namespace rforest
