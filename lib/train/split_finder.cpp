#include "train/split_finder.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
#include <utility>

namespace rforest {

using Gaps = Ordering::Gaps;

SplitFinder::SplitFinder(const TrainingPlan &plan, const LevelOrder &levels, TreeRows &rows,
                         Call &call)
    : plan_(plan),
      rows_(rows),
      call_(call),
      feature_keys_(plan, levels),
      features_(plan.set.schema.size()) {
  if (plan.codes.sparse() != nullptr) sparse_.emplace(plan);
}

void SplitFinder::start_tree(uint64_t tree_seed) {
  random_ = Random(stream_seed(tree_seed, Stream::Splits));
  std::iota(features_.begin(), features_.end(), 0);
}

std::optional<Choice> SplitFinder::best_split(Node &node, const NodeSums &sums) {
  exact_ = plan_.params.split_search == SplitSearch::Exact;
  search(node, sums);
  // The only cuts that leave enough on each side may lie inside a bin.
  const bool has_minimum = sums.least_rows > 1 || sums.least_weight > 1;
  if (!best_.cut.is_found() && has_minimum && node.size() > kMostPairwiseRows && !exact_) {
    exact_ = true;
    search(node, sums);
  }
  return best_.cut.is_found() ? std::optional(best_) : std::nullopt;
}

inline void SplitFinder::search(Node &node, const NodeSums &sums) {
  best_ = {};
  best_keys_ = nullptr;
  searched_node_ = node.begin;
  if (sparse_) {
    search_sparse(node, sums, *sparse_);
  } else {
    search_dense(node, sums);
  }
}

// The keys of the largest nodes are a fair part of a fit's memory.
inline size_t SplitFinder::most_at_once(size_t n_rows) const {
  if (!plan_.codes.is_large(n_rows)) return kMostAtOnce;
  return n_rows <= size_t{1} << 21 ? 4 : 2;
}

// Draws features in batches until max_features of them vary in the node. `try_drawn(batch)` returns
// a function that tries the i-th of the batch, and says whether it varied.
template <class TryDrawn>
void SplitFinder::draw_features(Node &node, const TryDrawn &try_drawn) {
  const bool is_large = plan_.codes.is_large(node.size());
  // Any feature that tells two rows apart does so as well as any other.
  size_t n_wanted = node.size() == 2 && plan_.trends.empty() ? 1 : plan_.max_features;
  std::span<uint32_t> pool = features_;
  uint32_t *n_constant = &node.n_constant;
  uint32_t none_constant = 0;
  if (const auto &table = plan_.codes.rows_to_scan(); table && !is_large) {
    pool = {varying_.data(), find_varying(*table, rows_.of(node).rows, varying_.data())};
    n_constant = &none_constant;
  }
  for (size_t next = *n_constant; n_wanted > 0 && next < pool.size();) {
    const size_t n_drawn = std::min({n_wanted, most_at_once(node.size()), pool.size() - next});
    random_.sample_to_front(pool.subspan(next), n_drawn);
    const auto try_one = try_drawn(pool.subspan(next, n_drawn));
    for (size_t i = 0; i < n_drawn; ++i, ++next) {
      if (try_one(i, pool[next])) {
        --n_wanted;
      } else {
        std::swap(pool[next], pool[(*n_constant)++]);
      }
    }
    if (is_large) call_.poll();
  }
}

// Each feature's keys take a place in a buffer. They are tried when it is full, and then it is
// reused.
void SplitFinder::search_dense(Node &node, const NodeSums &sums) {
  const auto rows = rows_.of(node).rows;
  const size_t n_places =
      rows.size() <= kMostPairwiseRows ? kMostFeaturesAtOnce / 2 : most_at_once(rows.size());
  // An odd number of cache lines apart, so that they do not compete for the same cache sets.
  const size_t stride = round_up(rows.size(), kVectorSlack) | kVectorSlack;
  int32_t *const places = keys_.reserve(2 * n_places * stride);
  size_t n_used = 0;
  std::array<KeyRange, kMostAtOnce> ranges;

  draw_features(node, [&](std::span<const uint32_t> drawn) {
    if (n_used + drawn.size() > n_places) {
      try_candidates(sums);
      if (best_keys_ != nullptr && best_keys_ != kept_keys_.data()) {
        int32_t *kept = kept_keys_.reserve(rows.size());
        std::copy_n(std::exchange(best_keys_, kept), rows.size(), kept);
      }
      n_used = 0;
    }
    int32_t *keys = places + n_used * stride;
    n_used += drawn.size();
    feature_keys_.by_code(drawn, rows, keys, stride);
    find_key_ranges(keys, rows.size(), stride, {ranges.data(), drawn.size()});
    return [&, keys](size_t i, uint32_t feature) {
      return add_candidates(feature, rows, {keys + i * stride, rows.size()}, ranges[i],
                            keys + (n_places + i) * stride);
    };
  });
  try_candidates(sums);
}

// Finds the very split that search_dense would.
void SplitFinder::search_sparse(Node &node, const NodeSums &sums, SparseNode &sparse) {
  const auto rows = rows_.of(node).rows;
  const size_t stride = rows.size() + kVectorSlack;
  int32_t *const place = keys_.reserve(2 * stride);
  sparse.move_to(rows);

  const auto try_one = [&](size_t, uint32_t feature) {
    if (!sparse.select(feature)) return false;
    const Coding &coding = plan_.codes.coding(feature);
    const bool condenses = rows.size() > kMostPairwiseRows && !coding.is_shared() &&
                           !needs_values(feature, rows.size(), {0, coding.gap_code()});
    if (!condenses) sparse.expand(place);
    const NodeSums &feature_sums = condenses ? sparse.condense(sums, place) : sums;

    const std::span keys(place, feature_sums.n_rows());
    feature_keys_.order_levels(feature, keys);
    const bool varies = add_candidates(feature, rows, keys, key_range(keys), place + stride);
    try_candidates(feature_sums);
    return varies;
  };
  draw_features(node, [&](std::span<const uint32_t>) { return try_one; });
  best_keys_ = nullptr;
}

// Whether the feature's codes are too coarse for this node, or too far apart for a bin each.
inline bool SplitFinder::needs_values(uint32_t feature, size_t n_rows, KeyRange range) const {
  const auto span = static_cast<size_t>(range.greatest - range.least);
  if (plan_.codes.coding(feature).is_shared()) {
    return exact_ || span == 0 || plan_.set.schema.is_categorical(feature);
  }
  return exact_ && n_rows > kMostPairwiseRows && span > 16 * n_rows;
}

// Returns false if the feature is constant.
[[gnu::always_inline]] inline bool SplitFinder::add_candidates(uint32_t feature,
                                                               std::span<const int32_t> rows,
                                                               std::span<int32_t> keys,
                                                               KeyRange range,
                                                               int32_t *spare_keys) {
  const bool by_value = needs_values(feature, rows.size(), range);
  int32_t gap = plan_.codes.coding(feature).gap_code();
  if (by_value) {
    gap = feature_keys_.by_value(feature, rows, keys.data());
    range = key_range(keys);
  }
  if (range.least == range.greatest) return false;

  const auto add = [&](Gaps gaps, const int32_t *ordered_keys) {
    candidates_[n_candidates_] = {{feature, gaps, by_value}, range};
    candidate_keys_[n_candidates_++] = ordered_keys;
  };
  if (range.greatest != gap) {
    add(Gaps::None, keys.data());
    return true;
  }
  range.greatest = move_gaps_left(keys.data(), keys.size(), range, spare_keys);
  add(Gaps::Right, keys.data());
  if (range.least != range.greatest) add(Gaps::Left, spare_keys);
  return true;
}

// Candidates are in random order and the first of equals wins, so ties fall at random.
inline void SplitFinder::try_candidates(const NodeSums &sums) {
  const size_t count = std::exchange(n_candidates_, 0);
  if (count == 0) return;
  if (plan_.trends.empty()) return try_candidates(sums, 0, count);
  NodeSums constrained = sums;
  for (size_t i = 0; i < count; ++i) {
    constrained.trend = plan_.trends[candidates_[i].ordering.feature];
    try_candidates(constrained, i, 1);
  }
}

void SplitFinder::try_candidates(const NodeSums &sums, size_t first, size_t count) {
  const int better = static_cast<size_t>(sums.rows.total) <= kMostPairwiseRows
                         ? cut_pairwise(sums, {&candidate_keys_[first], count}, exact_, best_.cut)
                         : try_binned(sums, first, count);
  if (better < 0) return;
  best_.ordering = candidates_[first + better].ordering;
  best_keys_ = candidate_keys_[first + better];
}

// Bins cover only the keys of this node, so they grow finer with depth.
int SplitFinder::try_binned(const NodeSums &sums, size_t first, size_t count) {
  constexpr uint32_t kFewestBins = 32;
  constexpr uint32_t kMostBins = 1024;
  // Among more, a float would lose a few rows of a rare class.
  constexpr uint32_t kMostRowsForFloats = 2048;

  const auto n_rows = static_cast<uint32_t>(sums.rows.total);
  const auto n_runs = static_cast<uint32_t>(sums.targets_make_weight ? sums.targets.size() : 2);
  const int bin_bits = std::bit_width(std::clamp(n_rows / n_runs, kFewestBins, kMostBins) - 1);
  std::array<Binning, kMostFeaturesAtOnce> features;
  for (size_t i = 0; i < count; ++i) {
    const auto &[ordering, range] = candidates_[first + i];
    const int key_bits = std::bit_width(static_cast<uint32_t>(range.greatest - range.least));
    // Gaps together with a few rows from one end often make the best side.
    const int finer = ordering.gaps == Gaps::None ? 0 : 2;
    features[i] = {candidate_keys_[first + i], range, ordering.gaps == Gaps::Right,
                   exact_ ? 0 : std::max(0, key_bits - bin_bits - finer)};
  }
  return cut_binned(sums, {features.data(), count}, exact_ || n_rows > kMostRowsForFloats,
                    bin_scratch_, best_.cut);
}

const int32_t *SplitFinder::keys_again(const Node &node, const Ordering &ordering) {
  const auto rows = rows_.of(node).rows;
  int32_t *keys = kept_keys_.reserve(rows.size());
  if (ordering.by_value) {
    feature_keys_.by_value(ordering.feature, rows, keys);
  } else if (sparse_) {
    if (searched_node_ != node.begin) sparse_->move_to(rows);
    sparse_->select(ordering.feature);
    sparse_->expand(keys);
    feature_keys_.order_levels(ordering.feature, {keys, rows.size()});
  } else {
    feature_keys_.by_code({&ordering.feature, 1}, rows, keys, 0);
  }
  if (ordering.gaps == Gaps::Left)
    move_gaps_left(keys, rows.size(), key_range({keys, rows.size()}), keys);
  return keys;
}

Division SplitFinder::divide(const Node &node, const NodeSums &sums, const Choice &choice) {
  const bool has_keys =
      best_keys_ != nullptr && searched_node_ == node.begin && !choice.ordering.by_value;
  const int32_t *keys = has_keys ? best_keys_ : keys_again(node, choice.ordering);
  searched_node_.reset();
  return division_of(node, sums.weight.total, choice.ordering,
                     rows_.partition(node, keys, choice.cut.key, sums.weight));
}

inline Division SplitFinder::division_of(const Node &node, int32_t weight, const Ordering &ordering,
                                         const Sides &sides) const {
  const auto [feature, gaps, by_value] = ordering;
  const KeyRange between{sides.greatest_left, sides.least_right};
  const int32_t right_weight = weight - sides.left_weight;
  const bool missing_left =
      gaps == Gaps::None ? sides.left_weight >= right_weight : gaps == Gaps::Left;
  const uint32_t middle = node.begin + sides.n_left;
  return {{feature, missing_left, between,
           by_value ? feature_keys_.value_threshold(between) : kMissing},
          {node.begin, middle, node.depth + 1, node.n_constant, sides.left_weight, node.bounds},
          {middle, node.end, node.depth + 1, node.n_constant, right_weight, node.bounds}};
}

}  // namespace rforest
