// Rows are put in bins by key, each channel is tallied by bin, and the running totals of the
// tallies are the left sides of the cuts.
#include <algorithm>

#include "train/kernels/cut.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "train/kernels/cut_binned.cpp"
#include <hwy/foreach_target.h>

#include "train/kernels/histogram-inl.hpp"
#include "train/kernels/score-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace rforest::HWY_NAMESPACE {
namespace {

// As many as fit the fastest cache beside the keys.
constexpr size_t kTalliesAtOnce = 8192;

// Returns the bin whose cut improved on `best`, or -1. `channels` are the targets, after any of the
// rows and the weight that must be tallied too.
template <class Criterion>
intptr_t best_bin(const NodeSums &sums, std::span<const Channel> channels,
                  const Histogram &histogram, BinScratch &scratch, Cut &best) {
  const typename Criterion::D d;
  const typename Criterion::DInt di;
  using Real = hn::TFromD<decltype(d)>;
  const size_t stride = histogram.stride();

  // Channels go in batches, so that memory does not grow with classes times bins.
  const size_t n_targets = sums.targets.size();
  const size_t batch =
      n_targets * stride <= 2 * kTalliesAtOnce ? n_targets : kTalliesAtOnce / stride + 1;
  int32_t *amounts = scratch.tallies.reserve((2 + batch) * stride) + 2 * stride;
  int32_t *weights = amounts - (sums.targets_make_weight ? 2 : 1) * stride;
  const int32_t *rows = amounts - (sums.targets_make_weight ? 1 : 2) * stride;
  auto *lefts = reinterpret_cast<Real *>(scratch.scores.reserve(2 * stride * sizeof(Real)));
  Real *rights = lefts + stride;
  Real *scores = lefts;

  auto highs = Criterion::worst();
  for (size_t first = 0; first < n_targets; first += batch) {
    const auto targets =
        channels.last(n_targets).subspan(first, std::min(batch, n_targets - first));
    const size_t n_others = first == 0 ? channels.size() - n_targets : 0;
    histogram.left_sums({targets.data() - n_others, n_others + targets.size()},
                        amounts - n_others * stride);
    for (size_t i = 0; i < histogram.n_bins(); i += hn::Lanes(d)) {
      auto left = first == 0 ? hn::Zero(d) : hn::Load(d, lefts + i);
      auto right = first == 0 ? hn::Zero(d) : hn::Load(d, rights + i);
      auto weight =
          first == 0 && sums.targets_make_weight ? hn::Zero(di) : hn::Load(di, weights + i);
      auto amount = hn::Zero(di);
      for (size_t c = 0; c < targets.size(); ++c) {
        amount = hn::Load(di, amounts + c * stride + i);
        Criterion::add_terms(targets[c], amount, left, right);
        if (sums.targets_make_weight) weight = weight + amount;
      }
      if (first + batch < n_targets) {
        hn::Store(left, d, lefts + i);
        hn::Store(right, d, rights + i);
        hn::Store(weight, di, weights + i);
        continue;
      }
      // A bin with no cut after it has no weight on its left, which rules it out.
      const auto score = Criterion::allowed_score(sums, left, right,
                                                  {weight, hn::Load(di, rows + i), amount, false});
      hn::Store(score, d, scores + i);
      highs = hn::Max(highs, score);
    }
  }
  return Criterion::find_better(scores, highs, best);
}

template <class Criterion>
int cut_with(const NodeSums &sums, std::span<const Binning> features, BinScratch &scratch,
             Cut &best) {
  Channel *const first_channel = scratch.channels.reserve(sums.targets.size() + 2);
  Channel *next = first_channel;
  if (sums.least_rows > 1) *next++ = sums.rows;
  if (!sums.targets_make_weight) *next++ = sums.weight;
  for (const Channel &target : sums.targets) *next++ = target;
  const std::span<const Channel> channels(first_channel, next);
  const auto n_channels = static_cast<uint32_t>(channels.size());
  const uint32_t channel_size = sums.weight.end / (sums.targets_make_weight ? n_channels : 1);

  int better = -1;
  for (size_t first = 0; first < features.size();) {
    const Histogram histogram(features.subspan(first), uint32_t{kTalliesAtOnce} / n_channels,
                              channel_size);
    if (const intptr_t bin = best_bin<Criterion>(sums, channels, histogram, scratch, best);
        bin >= 0) {
      const auto [feature, cut] = histogram.locate(static_cast<size_t>(bin));
      better = static_cast<int>(first + feature);
      best.key = features[first + feature].key_of_cut(cut);
    }
    first += histogram.n_features();
  }
  return better;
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

int cut_binned(const NodeSums &sums, std::span<const Binning> features, bool precise,
               BinScratch &scratch, Cut &best) {
  return with_scorer(sums, precise, [&]<class Criterion>(Criterion) HWY_ATTR {
    return cut_with<Criterion>(sums, features, scratch, best);
  });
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

int cut_binned(const NodeSums &sums, std::span<const Binning> features, bool precise,
               BinScratch &scratch, Cut &best) {
  return HWY_DYNAMIC_DISPATCH(cut_binned)(sums, features, precise, scratch, best);
}

double uncut_score(const NodeSums &sums) { return HWY_DYNAMIC_DISPATCH(uncut_score)(sums); }

}  // namespace rforest
#endif
