// The criteria, for a vector of candidate cuts. Included once for each vector target.
#if defined(RFOREST_SCORE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef RFOREST_SCORE_INL
#undef RFOREST_SCORE_INL
#else
#define RFOREST_SCORE_INL
#endif

#include <hwy/highway.h>

#include "runtime/log-inl.hpp"
#include "train/kernels/cut.hpp"
#include "train/kernels/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace rforest::HWY_NAMESPACE {

// A side's score comes from its weight and from the sum of a term for each channel:
//   Gini and squared error   Σ s² / w
//   entropy                  Σ s log s - w log w, the last once for each output
template <class Real, bool kEntropy>
struct Scorer {
  using D = hn::ScalableTag<Real>;
  using DInt = hn::Rebind<int32_t, D>;
  using Reals = hn::Vec<D>;
  using Ints = hn::Vec<DInt>;

  static HWY_INLINE Reals to_real(Ints sums) {
    if constexpr (sizeof(Real) == sizeof(int32_t)) {
      return hn::ConvertTo(D(), sums);
    } else {
      return hn::PromoteTo(D(), sums);
    }
  }

  static HWY_INLINE Reals term(Reals sum) {
    if constexpr (kEntropy) {
      return sum * log_lanes(D(), hn::Max(sum, hn::Set(D(), 1)));
    } else {
      return sum * sum;
    }
  }

  // The sides are alike, so `near` may be either one.
  static HWY_INLINE void add_terms(const Channel &channel, Ints near_sum, Reals &near, Reals &far) {
    near = near + term(to_real(near_sum));
    far = far + term(to_real(hn::Set(DInt(), channel.total) - near_sum));
  }

  static HWY_INLINE Reals score(const NodeSums &sums, Reals near, Reals far, Reals near_weight,
                                Reals far_weight) {
    if constexpr (kEntropy) {
      const Reals n_outputs = hn::Set(D(), static_cast<Real>(sums.n_outputs));
      return (near - n_outputs * term(near_weight)) + (far - n_outputs * term(far_weight));
    } else {
      return (near * far_weight + far * near_weight) / (near_weight * far_weight);
    }
  }

  // The sums on one side of each cut.
  struct Side {
    Ints weight;
    Ints rows;
    Ints last_channel;
    bool is_right;
  };

  static HWY_INLINE hn::Mask<D> follows_trend(const NodeSums &sums, const Side &side) {
    const DInt di;
    const Reals near = to_real(side.last_channel) / to_real(side.weight);
    const Reals far = to_real(hn::Set(di, sums.targets.back().total) - side.last_channel) /
                      to_real(hn::Set(di, sums.weight.total) - side.weight);
    const auto trend = static_cast<Real>(side.is_right ? sums.trend : -sums.trend);
    return (near - far) * hn::Set(D(), trend) >= hn::Zero(D());
  }

  // -inf where a side breaks a rule.
  static HWY_INLINE Reals allowed_score(const NodeSums &sums, Reals near, Reals far,
                                        const Side &side) {
    const DInt di;
    const Ints far_weight = hn::Set(di, sums.weight.total) - side.weight;
    Ints spare = hn::Min(side.weight, far_weight) - hn::Set(di, sums.least_weight);
    if (sums.least_rows > 1) {
      const Ints far_rows = hn::Set(di, sums.rows.total) - side.rows;
      spare = hn::Min(spare, hn::Min(side.rows, far_rows) - hn::Set(di, sums.least_rows));
    }
    auto allowed = to_real(spare) >= hn::Zero(D());
    if (HWY_UNLIKELY(sums.trend != 0)) allowed = hn::And(allowed, follows_trend(sums, side));
    return hn::IfThenElse(
        allowed, score(sums, near, far, to_real(side.weight), to_real(far_weight)), worst());
  }

  static HWY_INLINE Reals worst() { return hn::Set(D(), -std::numeric_limits<Real>::infinity()); }

  // If the highest of `scores` beats `best`, records it and returns where it first stands.
  static HWY_INLINE intptr_t find_better(const Real *scores, Reals lane_highs, Cut &best) {
    const D d;
    const Reals highest = hn::MaxOfLanes(d, lane_highs);
    if (!(hn::GetLane(highest) > best.score)) return -1;
    // On Highway's portable target, this is the highest of nothing but worst().
    if (HWY_TARGET == HWY_EMU128 && hn::GetLane(highest) == hwy::LowestValue<Real>()) return -1;
    best.score = hn::GetLane(highest);
    for (intptr_t i = 0;; i += static_cast<intptr_t>(hn::Lanes(d))) {
      const intptr_t lane = hn::FindFirstTrue(d, hn::LoadU(d, scores + i) == highest);
      if (lane >= 0) return i + lane;
    }
  }
};

// Calls `action` with the Scorer that suits.
template <class Action>
HWY_INLINE auto with_scorer(const NodeSums &sums, bool precise, const Action &action) {
  precise |= sums.is_uneven;
  if (sums.entropy) return precise ? action(Scorer<double, true>()) : action(Scorer<float, true>());
  return precise ? action(Scorer<double, false>()) : action(Scorer<float, false>());
}

}  // namespace rforest::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
