// At this size a mispredicted branch costs as much as scoring a feature, so there are few.
#include "train/kernels/cut_twig.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "train/kernels/cut_twig.cpp"
#include <hwy/foreach_target.h>

#include "train/kernels/score-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace rforest::HWY_NAMESPACE {
namespace {

using D = hn::ScalableTag<int32_t>;
using Ints = hn::Vec<D>;
using Keys = ByTwigRow<int32_t>;
constexpr size_t kLanes = hn::MaxLanes(D());

// The rows whose cells equal `value`, or else are above it.
template <bool kEqual, class T>
HWY_INLINE RowSet compare_rows(const ByTwigRow<T> &cells, T value) {
  const hn::ScalableTag<T> d;
  RowSet rows = 0;
  for (size_t first = 0; first < kTwigRows; first += hn::Lanes(d)) {
    const auto some = hn::LoadU(d, &cells[first]);
    uint64_t bits = 0;
    hn::StoreMaskBits(d, kEqual ? some == hn::Set(d, value) : some > hn::Set(d, value),
                      reinterpret_cast<uint8_t *>(&bits));
    rows |= static_cast<RowSet>(bits) << first;
  }
  return rows;
}

template <class T>
HWY_INLINE RowSet rows_at(const ByTwigRow<T> &cells, T value) {
  return compare_rows<true>(cells, value);
}

template <class T>
HWY_INLINE bool varies(const ByTwigRow<T> &cells, RowSet node) {
  return (node & ~rows_at(cells, cells[std::countr_zero(node)])) != 0;
}

HWY_INLINE hn::Mask<D> lanes_of(RowSet rows, size_t first) {
  const uint64_t bits = rows >> first;
  return hn::LoadMaskBits(D(), reinterpret_cast<const uint8_t *>(&bits));
}

// A feature with gaps in the node has a second of these, with the gaps on the left.
struct Ordering {
  const Keys *keys;
  uint32_t feature;
};

struct Best {
  const Ordering *ordering = nullptr;
  int32_t key = 0;
  float score = -std::numeric_limits<float>::infinity();
  float uncut_score = 0;  // under Gini or squared error
};

// As in cut_pairwise, each lane's key is a cut, and each row is added to the lanes that it lies to
// the right of. A lane whose own row is not in the node repeats a cut or leaves a side empty.
template <class Criterion, size_t kWidth>
HWY_INLINE void try_orderings(const TwigSums &twig, RowSet node, const Ordering *orderings,
                              Best &best) {
  using Reals = typename Criterion::Reals;
  const typename Criterion::D d;
  HWY_ALIGN std::array<ByTwigRow<float>, kWidth> scores;
  Reals highs = Criterion::worst();
  for (size_t first = 0; first < kTwigRows; first += kLanes) {
    std::array<Ints, kWidth> cuts;
    std::array<Ints, kWidth> weight;
    std::array<Reals, kWidth> right;
    std::array<Reals, kWidth> left;
    for (size_t f = 0; f < kWidth; ++f) {
      cuts[f] = hn::LoadU(D(), &(*orderings[f].keys)[first]);
      weight[f] = hn::Zero(D());
      right[f] = left[f] = hn::Zero(d);
    }
    NodeSums sums{};
    sums.n_outputs = static_cast<uint32_t>(twig.outputs.size());
    float squares = 0;
    const auto add = [&](const TwigChannel &channel, auto with_weight) HWY_ATTR {
      std::array<Ints, kWidth> amounts;
      amounts.fill(hn::Zero(D()));
      Channel whole{};
      for (RowSet rows = node & channel.rows; rows != 0; rows &= rows - 1) {
        const int row = std::countr_zero(rows);
        const int32_t row_weight = with_weight ? twig.weights[row] : 0;
        whole.total += channel.amounts[row];
        sums.weight.total += row_weight;
        for (size_t f = 0; f < kWidth; ++f) {
          const auto is_right = cuts[f] < hn::Set(D(), (*orderings[f].keys)[row]);
          amounts[f] = add_where(is_right, amounts[f], hn::Set(D(), channel.amounts[row]));
          if (with_weight) weight[f] = add_where(is_right, weight[f], hn::Set(D(), row_weight));
        }
      }
      for (size_t f = 0; f < kWidth; ++f)
        Criterion::add_terms(whole, amounts[f], right[f], left[f]);
      squares += static_cast<float>(whole.total) * static_cast<float>(whole.total);
    };
    for (const TwigChannel &channel : twig.channels) {
      if (twig.channels_make_weight || &channel == twig.channels.data()) {
        add(channel, std::true_type());
      } else {
        add(channel, std::false_type());
      }
    }
    best.uncut_score = squares / static_cast<float>(sums.weight.total);
    for (size_t f = 0; f < kWidth; ++f) {
      const Reals score = Criterion::allowed_score(sums, right[f], left[f],
                                                   {weight[f], hn::Zero(D()), hn::Zero(D()), true});
      hn::Store(score, d, &scores[f][first]);
      highs = hn::Max(highs, score);
    }
  }

  const float highest = hn::GetLane(hn::MaxOfLanes(d, highs));
  if (highest <= best.score) return;
  uint64_t places = 0;
  for (size_t f = 0; f < kWidth; ++f)
    places |= uint64_t{rows_at(scores[f], highest)} << f * kTwigRows;
  const auto place = static_cast<size_t>(std::countr_zero(places));
  best.ordering = &orderings[place / kTwigRows];
  best.key = (*best.ordering->keys)[place % kTwigRows];
  best.score = highest;
}

HWY_INLINE TwigCut cut_at(const TwigSums &twig, RowSet node, const Ordering &ordering,
                          int32_t key) {
  const D d;
  const RowSet right = node & compare_rows<false>(*ordering.keys, key);
  Ints greatest_left = hn::Zero(d);
  Ints least_right = hn::Set(d, INT32_MAX);
  Ints surplus = hn::Zero(d);  // of the left side's weight
  for (size_t first = 0; first < kTwigRows; first += kLanes) {
    const Ints keys = hn::LoadU(d, &(*ordering.keys)[first]);
    const Ints weights = hn::LoadU(d, &twig.weights[first]);
    const auto is_left = lanes_of(node & ~right, first);
    const auto is_right = lanes_of(right, first);
    greatest_left = hn::IfThenElse(is_left, hn::Max(greatest_left, keys), greatest_left);
    least_right = hn::IfThenElse(is_right, hn::Min(least_right, keys), least_right);
    surplus =
        surplus + hn::IfThenElseZero(is_left, weights) - hn::IfThenElseZero(is_right, weights);
  }
  const RowSet gaps = node & rows_at(twig.keys[ordering.feature], twig.gap_keys[ordering.feature]);
  const bool left_is_heavier = hn::GetLane(hn::SumOfLanes(d, surplus)) >= 0;
  return {
      right,
      ordering.feature,
      gaps == 0 ? left_is_heavier : (gaps & right) == 0,
      {hn::GetLane(hn::MaxOfLanes(d, greatest_left)), hn::GetLane(hn::MinOfLanes(d, least_right))}};
}

// Features are in random order and the first of equals wins, so ties fall at random. That also
// keeps the gaps on the right of a cut that parts them from all values.
HWY_INLINE std::optional<TwigCut> best_cut(const TwigSums &twig, RowSet node,
                                           std::span<uint32_t> varying, Random &random) {
  std::array<Ordering, 2 * kMostTwigFeatures> orderings;
  std::array<Keys, kMostTwigFeatures> gaps_left;
  size_t n_orderings = 0;
  for (size_t i = 0; i < std::min(twig.max_features, varying.size()); ++i) {
    const uint32_t feature =
        std::exchange(varying[i + random.below(varying.size() - i)], varying[i]);
    const Keys &keys = twig.keys[feature];
    orderings[n_orderings++] = {&keys, feature};
    if ((node & rows_at(keys, twig.gap_keys[feature])) == 0) continue;
    std::ranges::replace_copy(keys, gaps_left[i].begin(), twig.gap_keys[feature], -1);
    orderings[n_orderings++] = {&gaps_left[i], feature};
  }

  Best best;
  in_fours(n_orderings, [&](size_t first, auto width) HWY_ATTR {
    if (twig.entropy) {
      try_orderings<Scorer<float, true>, width>(twig, node, &orderings[first], best);
    } else {
      try_orderings<Scorer<float, false>, width>(twig, node, &orderings[first], best);
    }
  });
  if (!twig.entropy && best.score <= best.uncut_score * (1 + 0x1p-16F)) return std::nullopt;
  return cut_at(twig, node, *best.ordering, best.key);
}

}  // namespace

std::optional<TwigCut> cut_twig(const TwigSums &twig, RowSet node, Random &random) {
  bool is_pure = true;
  for (const auto &output : twig.outputs) is_pure &= !varies(output, node);
  if (is_pure) return std::nullopt;

  std::array<uint32_t, kMostTwigFeatures> varying;
  size_t n_varying = 0;
  for (uint32_t feature = 0; feature < twig.keys.size(); ++feature) {
    varying[n_varying] = feature;
    n_varying += varies(twig.keys[feature], node) ? 1 : 0;
  }
  if (n_varying < std::max<size_t>(twig.n_coarse, 1)) return std::nullopt;
  if (twig.n_coarse > 0 && varying[twig.n_coarse - 1] >= twig.n_coarse) return std::nullopt;

  const RowSet others = node & (node - 1);
  if (!std::has_single_bit(others))
    return best_cut(twig, node, {varying.data(), n_varying}, random);
  // Any feature that tells two rows apart does so as well as any other.
  const uint32_t feature = varying[random.below(n_varying)];
  const Keys &keys = twig.keys[feature];
  return cut_at(twig, node, {&keys, feature},
                std::min(keys[std::countr_zero(node)], keys[std::countr_zero(others)]));
}

}  // namespace rforest::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rforest {

HWY_EXPORT(cut_twig);

std::optional<TwigCut> cut_twig(const TwigSums &twig, RowSet node, Random &random) {
  return HWY_DYNAMIC_DISPATCH(cut_twig)(twig, node, random);
}

}  // namespace rforest
#endif
