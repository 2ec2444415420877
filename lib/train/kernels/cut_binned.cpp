// Rows are put in bins by key, each channel is tallied by bin, and the running totals of the
// tallies are the left sides of the cuts. Scores are doubles: a float would lose a few rows of a
// rare class among a million.
#include <algorithm>

#include "train/kernels/cut.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "train/kernels/cut_binned.cpp"
#include <hwy/foreach_target.h>

#include "train/kernels/score-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace rforest::HWY_NAMESPACE {
namespace {

using DWide = hn::ScalableTag<int32_t>;
using Wide = hn::Vec<DWide>;

// The rows of a node, binned.
class Histogram {
 public:
  Histogram(const int32_t *keys, size_t n_rows, KeyRange range, bool has_gaps, int shift,
            int32_t *bins)
      : bins_(bins),
        n_cuts_(static_cast<size_t>((range.greatest - range.least) >> shift) + (has_gaps ? 1 : 0)) {
    const DWide d;
    for (size_t i = 0; i < n_rows; i += hn::Lanes(d)) {
      const Wide key = hn::LoadU(d, keys + i);
      const Wide bin = hn::ShiftRightSame(key - hn::Set(d, range.least), shift);
      const Wide last = hn::Set(d, static_cast<int32_t>(n_cuts_));
      hn::StoreU(hn::IfThenElse(key > hn::Set(d, range.greatest), last, bin), d, bins + i);
    }
  }

  size_t n_cuts() const { return n_cuts_; }
  size_t stride() const { return round_up(n_cuts_ + 1, kVectorSlack); }

  // Writes each channel's sum on the left of each cut, stride() apart.
  void left_sums(std::span<const Channel> channels, int32_t *sums) const {
    const DWide d;
    for (size_t i = 0; i < channels.size() * stride(); i += hn::Lanes(d)) {
      hn::Store(hn::Zero(d), d, sums + i);
    }
    for (size_t c = 0; c < channels.size(); ++c) tally(channels[c], sums + c * stride());
    for (size_t c = 0; c < channels.size(); ++c) accumulate(sums + c * stride());
  }

 private:
  HWY_INLINE void tally(const Channel &channel, int32_t *HWY_RESTRICT tallies) const {
    const DWide d;
    const size_t begin = channel.begin;
    const size_t end = channel.end;
    const int32_t *amounts = channel.amounts;
    // With few bins, a masked sum for each beats adding rows one by one to the same few places.
    if (n_cuts_ * (end - begin + 8 * hn::Lanes(d)) < (end - begin) * hn::Lanes(d)) {
      for (size_t bin = 0; bin < n_cuts_; ++bin) {
        const Wide wanted = hn::Set(d, static_cast<int32_t>(bin));
        Wide sum = hn::Zero(d);
        size_t i = begin;
        for (; i + hn::Lanes(d) < end; i += hn::Lanes(d)) {
          sum = add_where(hn::LoadU(d, bins_ + i) == wanted, sum, hn::LoadU(d, amounts + i));
        }
        const auto in_tail = hn::And(hn::LoadU(d, bins_ + i) == wanted, first_lanes(d, end - i));
        sum = add_where(in_tail, sum, hn::LoadU(d, amounts + i));
        tallies[bin] = hn::GetLane(hn::SumOfLanes(d, sum));
      }
      return;
    }
#pragma GCC unroll 4
    for (size_t i = begin; i < end; ++i) tallies[bins_[i]] += amounts[i];
  }

  // Running totals: each lane adds the lanes 1, 2, 4... places before it.
  HWY_INLINE void accumulate(int32_t *sums) const {
    const DWide d;
    constexpr size_t kLanes = hn::MaxLanes(DWide());
    const Wide lane = hn::Iota(d, 0);
    const auto last_lane = hn::IndicesFromVec(d, hn::Set(d, kLanes - 1));
    Wide carried = hn::Zero(d);
    for (size_t i = 0; i < n_cuts_; i += kLanes) {
      Wide sum = hn::Load(d, sums + i);
      for (int32_t step = 1; step < static_cast<int32_t>(kLanes); step *= 2) {
        const auto before = hn::IndicesFromVec(d, hn::Max(lane - hn::Set(d, step), hn::Zero(d)));
        sum = add_where(lane > hn::Set(d, step - 1), sum, hn::TableLookupLanes(sum, before));
      }
      hn::Store(sum + carried, d, sums + i);
      carried = carried + hn::TableLookupLanes(sum, last_lane);
    }
  }

  const int32_t *bins_;
  size_t n_cuts_;
};

// Returns the number of the cut that improved on `best`, or -1.
template <bool kEntropy>
intptr_t cut_with(const NodeSums &sums, const Histogram &histogram, BinScratch &scratch,
                  Cut &best) {
  using Criterion = Scorer<double, kEntropy>;
  const typename Criterion::D d;
  const typename Criterion::DInt di;
  const size_t stride = histogram.stride();
  const size_t n_cuts = histogram.n_cuts();

  // Channels go in batches, so that memory does not grow with classes times bins.
  constexpr size_t kTalliesAtOnce = 8192;
  const size_t n_channels = sums.targets.size();
  const size_t batch =
      n_channels * stride <= kTalliesAtOnce ? n_channels : kTalliesAtOnce / stride + 1;
  int32_t *weights = scratch.tallies.reserve((2 + batch) * stride);
  int32_t *rows = weights + stride;
  int32_t *amounts = rows + stride;
  double *lefts = scratch.sums.reserve(2 * stride);
  double *rights = lefts + stride;
  double *scores = lefts;

  if (!sums.targets_make_weight) histogram.left_sums({&sums.weight, 1}, weights);
  if (sums.least_rows > 1) histogram.left_sums({&sums.rows, 1}, rows);

  auto highs = Criterion::worst();
  for (size_t first = 0; first < n_channels; first += batch) {
    const auto channels = sums.targets.subspan(first, std::min(batch, n_channels - first));
    histogram.left_sums(channels, amounts);
    for (size_t i = 0; i < n_cuts; i += hn::Lanes(d)) {
      auto left = first == 0 ? hn::Zero(d) : hn::Load(d, lefts + i);
      auto right = first == 0 ? hn::Zero(d) : hn::Load(d, rights + i);
      auto weight =
          first == 0 && sums.targets_make_weight ? hn::Zero(di) : hn::Load(di, weights + i);
      auto amount = hn::Zero(di);
      for (size_t c = 0; c < channels.size(); ++c) {
        amount = hn::Load(di, amounts + c * stride + i);
        Criterion::add_terms(channels[c], amount, left, right);
        if (sums.targets_make_weight) weight = weight + amount;
      }
      if (first + batch < n_channels) {
        hn::Store(left, d, lefts + i);
        hn::Store(right, d, rights + i);
        hn::Store(weight, di, weights + i);
        continue;
      }
      const auto score = Criterion::allowed_score(
          sums, left, right, {weight, hn::Load(di, rows + i), amount, false}, n_cuts - i);
      hn::Store(score, d, scores + i);
      highs = hn::Max(highs, score);
    }
  }
  return Criterion::find_better(scores, highs, best);
}

template <bool kEntropy>
double uncut_score_with(const NodeSums &sums) {
  using Criterion = Scorer<double, kEntropy>;
  const typename Criterion::D d;
  auto terms = hn::Zero(d);
  for (const Channel &channel : sums.targets)
    terms = terms + Criterion::term(hn::Set(d, channel.total));
  // A side with weight 1 and no terms adds nothing under either criterion.
  const auto weight = hn::Set(d, sums.weight.total);
  return hn::GetLane(Criterion::score(sums, terms, hn::Zero(d), weight, hn::Set(d, 1)));
}

}  // namespace

bool cut_binned(const NodeSums &sums, const int32_t *keys, KeyRange range, bool has_gaps, int shift,
                BinScratch &scratch, Cut &best) {
  const Histogram histogram(keys, sums.n_rows(), range, has_gaps, shift,
                            scratch.bins.reserve(sums.n_rows()));
  const intptr_t cut = sums.entropy ? cut_with<true>(sums, histogram, scratch, best)
                                    : cut_with<false>(sums, histogram, scratch, best);
  if (cut < 0) return false;
  const intptr_t last_key = range.least + ((cut + 1) << shift) - 1;
  best.key = static_cast<int32_t>(std::min<intptr_t>(last_key, range.greatest));
  return true;
}

double uncut_score(const NodeSums &sums) {
  return sums.entropy ? uncut_score_with<true>(sums) : uncut_score_with<false>(sums);
}

}  // namespace rforest::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rforest {

HWY_EXPORT(cut_binned);
HWY_EXPORT(uncut_score);

bool cut_binned(const NodeSums &sums, const int32_t *keys, KeyRange range, bool has_gaps, int shift,
                BinScratch &scratch, Cut &best) {
  return HWY_DYNAMIC_DISPATCH(cut_binned)(sums, keys, range, has_gaps, shift, scratch, best);
}

double uncut_score(const NodeSums &sums) { return HWY_DYNAMIC_DISPATCH(uncut_score)(sums); }

}  // namespace rforest
#endif
