// Each lane holds one row's key as a candidate cut. Each row is then broadcast, compared, and added
// to the lanes that it lies to the right of. That is quadratic, but has no sort, no table to clear
// and no branch on the data.
#include <array>

#include "train/kernels/cut.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "train/kernels/cut_pairwise.cpp"
#include <hwy/foreach_target.h>

#include "train/kernels/score-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace rforest::HWY_NAMESPACE {
namespace {

// Scores the same vector of candidates in each of kWidth features.
template <class Scorer, size_t kWidth>
class Candidates {
  using D = typename Scorer::D;
  using DInt = typename Scorer::DInt;
  using Reals = typename Scorer::Reals;
  using Ints = typename Scorer::Ints;
  using Sums = std::array<Ints, kWidth>;

 public:
  HWY_INLINE Candidates(const int32_t *const *features, size_t first_row, size_t n_rows)
      : first_row_(first_row) {
    // A lane past the last row has nothing on its right, which rules it out.
    const auto in_node = first_lanes(DInt(), n_rows - first_row);
    for (size_t f = 0; f < kWidth; ++f) {
      keys_[f] = features[f];
      cuts_[f] = hn::IfThenElse(in_node, hn::LoadU(DInt(), features[f] + first_row),
                                hn::Set(DInt(), INT32_MAX));
    }
  }

  HWY_INLINE void score(const NodeSums &sums, hn::TFromD<D> *scores, size_t stride,
                        Reals &highs) const {
    std::array<Reals, kWidth> right;
    std::array<Reals, kWidth> left;
    right.fill(hn::Zero(D()));
    left.fill(hn::Zero(D()));
    Sums weight = zeros();
    Sums amounts = zeros();
    for (const Channel &channel : sums.targets) {
      const bool adds_weight = !sums.targets_make_weight && &channel == sums.targets.data();
      amounts =
          adds_weight ? right_sums(channel, sums.weight.amounts, &weight) : right_sums(channel);
      for (size_t f = 0; f < kWidth; ++f) {
        Scorer::add_terms(channel, amounts[f], right[f], left[f]);
        if (sums.targets_make_weight) weight[f] = weight[f] + amounts[f];
      }
    }
    const Sums rows = sums.least_rows > 1 ? right_sums(sums.rows) : zeros();
    for (size_t f = 0; f < kWidth; ++f) {
      const Reals score =
          Scorer::allowed_score(sums, right[f], left[f], {weight[f], rows[f], amounts[f], true});
      hn::StoreU(score, D(), scores + f * stride + first_row_);
      highs = hn::Max(highs, score);
    }
  }

 private:
  static HWY_INLINE Sums zeros() {
    Sums sums;
    sums.fill(hn::Zero(DInt()));
    return sums;
  }

  // A channel over all rows can have their `weights` added to `weight` by the same comparisons.
  HWY_INLINE Sums right_sums(const Channel &channel, const int32_t *weights = nullptr,
                             Sums *weight = nullptr) const {
    Sums sums = zeros();
    for (size_t row = channel.begin; row < channel.end; ++row) {
      const Ints amount = hn::Set(DInt(), channel.amounts[row]);
      for (size_t f = 0; f < kWidth; ++f) {
        const auto is_right = cuts_[f] < hn::Set(DInt(), keys_[f][row]);
        sums[f] = add_where(is_right, sums[f], amount);
        if (weight == nullptr) continue;
        (*weight)[f] = add_where(is_right, (*weight)[f], hn::Set(DInt(), weights[row]));
      }
    }
    return sums;
  }

  size_t first_row_;
  std::array<const int32_t *, kWidth> keys_;
  Sums cuts_;
};

template <class Criterion>
int cut_with(const NodeSums &sums, std::span<const int32_t *const> features, Cut &best) {
  using Real = hn::TFromD<typename Criterion::D>;
  HWY_ALIGN std::array<Real, kMostFeaturesAtOnce * round_up(kMostPairwiseRows, kVectorSlack)>
      scores;
  const size_t stride = round_up(sums.n_rows(), hn::Lanes(typename Criterion::D()));
  auto highs = Criterion::worst();
  in_fours(features.size(), [&](size_t first, auto width) HWY_ATTR {
    for (size_t row = 0; row < sums.n_rows(); row += hn::Lanes(typename Criterion::D())) {
      Candidates<Criterion, width>(&features[first], row, sums.n_rows())
          .score(sums, &scores[first * stride], stride, highs);
    }
  });

  const intptr_t place = Criterion::find_better(scores.data(), highs, best);
  if (place < 0) return -1;
  const uint32_t feature = static_cast<uint32_t>(place) / static_cast<uint32_t>(stride);
  best.key = features[feature][static_cast<size_t>(place) - feature * stride];
  return static_cast<int>(feature);
}

}  // namespace

int cut_pairwise(const NodeSums &sums, std::span<const int32_t *const> features, bool precise,
                 Cut &best) {
  return with_scorer(sums, precise, [&]<class Criterion>(Criterion) HWY_ATTR {
    return cut_with<Criterion>(sums, features, best);
  });
}

}  // namespace rforest::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rforest {

HWY_EXPORT(cut_pairwise);

int cut_pairwise(const NodeSums &sums, std::span<const int32_t *const> features, bool precise,
                 Cut &best) {
  return HWY_DYNAMIC_DISPATCH(cut_pairwise)(sums, features, precise, best);
}

}  // namespace rforest
#endif
