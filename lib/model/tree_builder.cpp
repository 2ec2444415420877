#include "model/tree_builder.hpp"

#include <algorithm>
#include <bit>

namespace rforest {

TreeBuilder::TreeBuilder(size_t n_features, size_t n_shares)
    : slot_bits_(std::bit_width(n_features)), n_shares_(static_cast<uint32_t>(n_shares)) {}

void TreeBuilder::start(size_t most_nodes) {
  const bool wide = std::bit_width(most_nodes) + slot_bits_ + 1 > 32;
  child_shift_ = wide ? 1 : slot_bits_ + 1;
  slot_mask_ = (1U << child_shift_) - 2;
  open_ = {0};
  nodes_.resize(1);
  wide_slots_.resize(wide ? 1 : 0);
  fine_thresholds_.clear();
  leaf_rows_.clear();
  leaf_weights_.clear();
  means_.clear();
  variances_.clear();
  outcomes_.clear();
  vote_starts_ = {0};
  votes_.clear();
}

void TreeBuilder::add_leaf(uint32_t n_rows, double weight, std::span<const Vote> votes) {
  if (votes.size() == 1) return add_pure_leaf(n_rows, weight, votes.front().share);
  add_leaf_node(n_rows, weight);
  outcomes_.push_back(n_shares_ + static_cast<uint32_t>(vote_starts_.size() - 1));
  votes_.insert(votes_.end(), votes.begin(), votes.end());
  vote_starts_.push_back(votes_.size());
}

Tree TreeBuilder::finish(uint64_t seed, std::span<const float> level_positions) {
  if (!variances_.empty()) variances_.resize(leaf_rows_.size());
  std::ranges::sort(fine_thresholds_, {}, &Tree::FineThreshold::node);
  level_keys_.resize(level_positions.size());
  std::ranges::transform(level_positions, level_keys_.begin(), key_of);
  if (!level_keys_.empty()) level_keys_.front() = kMissingKey;

  Tree tree;
  tree.seed_ = seed;
  tree.n_shares_ = n_shares_;
  tree.child_shift_ = child_shift_;
  tree.slot_mask_ = slot_mask_;
  tree.storage_ = arena_.copy(
      tree.level_keys_ = level_keys_, tree.nodes_ = nodes_, tree.wide_slots_ = wide_slots_,
      tree.outcomes_ = outcomes_, tree.means_ = means_, tree.vote_starts_ = vote_starts_,
      tree.votes_ = votes_, tree.fine_thresholds_ = fine_thresholds_, tree.leaf_rows_ = leaf_rows_,
      tree.leaf_weights_ = leaf_weights_, tree.variances_ = variances_);
  return tree;
}

}  // namespace rforest
