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
      features_(plan.set.schema.size()) {}

void SplitFinder::start_tree(uint64_t tree_seed) {
  random_ = Random(stream_seed(tree_seed, Stream::Splits));
  std::iota(features_.begin(), features_.end(), 0);
}

std::optional<Choice> SplitFinder::best_split(Node &node, const NodeSums &sums) {
  exact_ = plan_.params.split_search == SplitSearch::Exact;
  search(node, sums);
  // The only cuts that leave enough on each side may lie inside a bin.
  const bool has_minimum = sums.least_rows > 1 || sums.least_weight > 1;
  if (best_keys_ == nullptr && has_minimum && node.size() > kMostPairwiseRows && !exact_) {
    exact_ = true;
    search(node, sums);
  }
  return best_keys_ != nullptr ? std::optional(best_) : std::nullopt;
}

void SplitFinder::search(Node &node, const NodeSums &sums) {
  const auto rows = rows_.of(node).rows;
  const bool is_large = plan_.codes.is_large(rows.size());
  const size_t most_at_once = is_large ? 1 : kMostAtOnce;
  const size_t n_places =
      rows.size() <= kMostPairwiseRows ? kMostPairwiseFeatures / 2 : most_at_once;
  const size_t stride =
      round_up(rows.size(), kVectorSlack) | kVectorSlack;  // an odd number of lines
  int32_t *const places = keys_.reserve(2 * n_places * stride);

  best_ = {};
  best_keys_ = nullptr;
  best_node_begin_ = node.begin;
  // Any feature that tells two rows apart does so as well as any other.
  size_t n_wanted = rows.size() == 2 ? 1 : plan_.max_features;
  size_t n_used = 0;
  for (size_t next = node.n_constant; n_wanted > 0 && next < features_.size();) {
    const size_t n_drawn = std::min({n_wanted, most_at_once, features_.size() - next});
    if (n_used + n_drawn > n_places) {
      try_candidates(sums);
      if (best_keys_ != nullptr && best_keys_ != kept_keys_.data()) {
        int32_t *kept = kept_keys_.reserve(rows.size());
        std::copy_n(std::exchange(best_keys_, kept), rows.size(), kept);
      }
      n_used = 0;
      if (is_large) call_.poll();
    }

    int32_t *keys = places + n_used * stride;
    std::array<KeyRange, kMostAtOnce> ranges;
    random_.sample_to_front(std::span(features_).subspan(next), n_drawn);
    feature_keys_.by_code({&features_[next], n_drawn}, rows, keys, stride);
    find_key_ranges(keys, rows.size(), stride, {ranges.data(), n_drawn});
    for (size_t i = 0; i < n_drawn; ++i, ++next, ++n_used, keys += stride) {
      if (add_candidates(features_[next], rows, keys, ranges[i], keys + n_places * stride)) {
        --n_wanted;
      } else {
        std::swap(features_[next], features_[node.n_constant++]);
      }
    }
  }
  try_candidates(sums);
}

// Returns false if the feature is constant.
inline bool SplitFinder::add_candidates(uint32_t feature, std::span<const int32_t> rows,
                                        int32_t *keys, KeyRange range, int32_t *spare_keys) {
  const Coding &coding = plan_.codes.coding(feature);
  const auto span = static_cast<size_t>(range.greatest - range.least);
  const bool too_coarse =
      coding.is_shared() && (exact_ || span == 0 || plan_.set.schema.is_categorical(feature));
  const bool too_sparse = exact_ && rows.size() > kMostPairwiseRows && span > 16 * rows.size();
  const bool by_value = too_coarse || too_sparse;

  int32_t gap = coding.gap_code();
  if (by_value) {
    gap = feature_keys_.by_value(feature, rows, keys);
    find_key_ranges(keys, rows.size(), 0, {&range, 1});
  }
  if (range.least == range.greatest) return false;

  const auto add = [&](Gaps gaps, const int32_t *ordered_keys) {
    candidates_[n_candidates_] = {{feature, gaps, by_value}, range};
    candidate_keys_[n_candidates_++] = ordered_keys;
  };
  if (range.greatest != gap) {
    add(Gaps::None, keys);
    return true;
  }
  range.greatest = move_gaps_left(keys, rows.size(), range, spare_keys);
  add(Gaps::Right, keys);
  if (range.least != range.greatest) add(Gaps::Left, spare_keys);
  return true;
}

// Candidates are in random order and the first of equals wins, so ties fall at random.
void SplitFinder::try_candidates(const NodeSums &sums) {
  const auto take = [&](size_t i) {
    best_.ordering = candidates_[i].ordering;
    best_keys_ = candidate_keys_[i];
  };
  const size_t count = std::exchange(n_candidates_, 0);
  if (count == 0) return;
  if (sums.n_rows() <= kMostPairwiseRows) {
    const int better = cut_pairwise(sums, {candidate_keys_.data(), count}, exact_, best_.cut);
    if (better >= 0) take(static_cast<size_t>(better));
    return;
  }
  for (size_t i = 0; i < count; ++i) {
    const auto [ordering, range] = candidates_[i];
    if (cut_binned(sums, candidate_keys_[i], range, ordering.gaps == Gaps::Right,
                   bin_shift(sums, range), bin_scratch_, best_.cut)) {
      take(i);
    }
  }
}

// Bins cover only the keys of this node, so they grow finer with depth.
int SplitFinder::bin_shift(const NodeSums &sums, KeyRange range) const {
  if (exact_) return 0;
  constexpr size_t kFewestBins = 32;
  constexpr size_t kMostBins = 1024;
  const size_t n_bins = std::clamp(sums.n_rows() / 2, kFewestBins, kMostBins);
  const auto span = static_cast<uint32_t>(range.greatest - range.least);
  return std::max(
      0, static_cast<int>(std::bit_width(span)) - static_cast<int>(std::bit_width(n_bins - 1)));
}

const int32_t *SplitFinder::keys_again(const Node &node, const Ordering &ordering) {
  const auto rows = rows_.of(node).rows;
  int32_t *keys = kept_keys_.reserve(rows.size());
  if (ordering.by_value) {
    feature_keys_.by_value(ordering.feature, rows, keys);
  } else {
    feature_keys_.by_code({&ordering.feature, 1}, rows, keys, 0);
  }
  if (ordering.gaps == Gaps::Left) {
    KeyRange range{};
    find_key_ranges(keys, rows.size(), 0, {&range, 1});
    move_gaps_left(keys, rows.size(), range, keys);
  }
  return keys;
}

Division SplitFinder::divide(const Node &node, const NodeSums &sums, const Choice &choice) {
  const auto [feature, gaps, by_value] = choice.ordering;
  const bool has_keys = best_keys_ != nullptr && best_node_begin_ == node.begin && !by_value;
  const int32_t *keys = has_keys ? best_keys_ : keys_again(node, choice.ordering);
  best_keys_ = nullptr;
  const Sides sides = rows_.partition(node, keys, choice.cut.key, sums.weight);

  const double threshold = by_value ? feature_keys_.value_threshold(sides)
                                    : feature_keys_.code_threshold(feature, sides);
  const bool left_is_heavier = sides.left_weight >= sums.weight.total - sides.left_weight;
  const uint32_t middle = node.begin + sides.n_left;
  return {{feature, threshold, gaps == Gaps::None ? left_is_heavier : gaps == Gaps::Left},
          {node.begin, middle, node.depth + 1, node.n_constant},
          {middle, node.end, node.depth + 1, node.n_constant}};
}

}  // namespace rforest
