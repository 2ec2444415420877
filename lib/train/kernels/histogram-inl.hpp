// Sums on the left of every cut of several features at once. Included once for each vector target.
//
// The features' bins lie end to end, and each feature's last bin is lowered by the channel's total.
// One running total over all bins then starts every feature at 0, so loops are few and long, and a
// two-valued feature takes two lanes rather than a vector.
#if defined(RFOREST_HISTOGRAM_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef RFOREST_HISTOGRAM_INL
#undef RFOREST_HISTOGRAM_INL
#else
#define RFOREST_HISTOGRAM_INL
#endif

#include <algorithm>
#include <array>
#include <utility>

#include "train/kernels/cut.hpp"
#include "train/kernels/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace rforest::HWY_NAMESPACE {

class Histogram {
  using D = hn::ScalableTag<int32_t>;
  using Ints = hn::Vec<D>;
  static constexpr size_t kLanes = hn::MaxLanes(D());

 public:
  // Takes features from the front while their bins number at most `most_bins`, and at least one.
  // Channels have about `channel_size` rows each.
  HWY_INLINE Histogram(std::span<const Binning> features, size_t most_bins, size_t channel_size) {
    for (const Binning &feature : features) {
      const size_t n_cuts = feature.n_cuts();
      if (n_features_ > 0 && n_bins_ + n_cuts >= most_bins) break;
      // With few bins, a masked sum for each beats adding rows one by one.
      if (n_cuts * (channel_size + 8 * kLanes) < channel_size * kLanes &&
          n_probes_ + n_cuts <= probes_.size()) {
        for (size_t cut = 0; cut < n_cuts; ++cut) {
          probes_[n_probes_++] = {feature.keys, feature.key_of_cut(cut), n_bins_ + cut};
        }
      } else {
        tallied_[n_tallied_++] = {&feature, n_bins_, n_bins_ + n_cuts};
      }
      first_bins_[n_features_++] = n_bins_;
      n_bins_ += n_cuts + 1;
    }
  }

  size_t n_features() const { return n_features_; }
  size_t n_bins() const { return n_bins_; }
  size_t stride() const { return round_up(n_bins_, kLanes); }

  // The feature that a bin belongs to, and the number of the cut after it.
  std::pair<size_t, size_t> locate(size_t bin) const {
    size_t feature = 0;
    for (size_t f = 1; f < n_features_; ++f) feature += first_bins_[f] <= bin ? 1 : 0;
    return {feature, bin - first_bins_[feature]};
  }

  // Writes each channel's sum up to each bin, stride() apart; 0 for a feature's last bin.
  void left_sums(std::span<const Channel> channels, int32_t *sums) const {
    const size_t size = channels.size() * stride();
    for (size_t i = 0; i < size; i += kLanes) hn::Store(hn::Zero(D()), D(), sums + i);
    in_fours(n_probes_, [&](size_t first, auto width)
                            HWY_ATTR { probe<width>(&probes_[first], channels, sums); });
    in_fours(n_tallied_, [&](size_t first, auto width)
                             HWY_ATTR { tally<width>(&tallied_[first], channels, sums); });
    Ints carried = hn::Zero(D());
    for (size_t i = 0; i < size; i += kLanes) {
      hn::Store(running_totals(hn::Load(D(), sums + i), carried), D(), sums + i);
    }
  }

 private:
  // One cut, which is summed by itself.
  struct Probe {
    const int32_t *keys;
    int32_t key;
    size_t bin;
  };
  // A feature whose rows are added to its bins.
  struct Tallied {
    const Binning *feature;
    size_t first_bin;
    size_t last_bin;
  };

  template <size_t kWidth>
  HWY_INLINE void probe(const Probe *probes, std::span<const Channel> channels,
                        int32_t *HWY_RESTRICT tallies) const {
    const D d;
    for (const Channel &channel : channels) {
      std::array<Ints, kWidth> rights;
      rights.fill(hn::Zero(d));
      const auto add = [&](size_t row, Ints amounts) HWY_ATTR {
        for (size_t i = 0; i < kWidth; ++i) {
          const auto is_right = hn::LoadU(d, probes[i].keys + row) > hn::Set(d, probes[i].key);
          rights[i] = add_where(is_right, rights[i], amounts);
        }
      };
      size_t row = channel.begin;
      for (; row + kLanes < channel.end; row += kLanes) {
        add(row, hn::LoadU(d, channel.amounts + row));
      }
      add(row, hn::IfThenElseZero(hn::FirstN(d, channel.end - row),
                                  hn::LoadU(d, channel.amounts + row)));
      for (size_t i = 0; i < kWidth; ++i) {
        const int32_t left = channel.total - hn::GetLane(hn::SumOfLanes(d, rights[i]));
        tallies[probes[i].bin] += left;
        tallies[probes[i].bin + 1] -= left;
      }
      tallies += stride();
    }
  }

  // Features take turns, so that a bin that most rows fall in does not make each wait for the last.
  template <size_t kWidth>
  HWY_INLINE void tally(const Tallied *features, std::span<const Channel> channels,
                        int32_t *HWY_RESTRICT sums) const {
    constexpr size_t kTile = 496;
    HWY_ALIGN std::array<std::array<int32_t, kTile>, kWidth> bins;
    size_t begin = SIZE_MAX;
    size_t end = 0;
    for (size_t c = 0; c < channels.size(); ++c) {
      begin = std::min<size_t>(begin, channels[c].begin);
      end = std::max<size_t>(end, channels[c].end);
      for (size_t f = 0; f < kWidth; ++f) {
        sums[c * stride() + features[f].last_bin] = -channels[c].total;
      }
    }
    for (size_t tile = begin; tile < end; tile += kTile) {
      const size_t tile_end = std::min(tile + kTile, end);
      for (size_t row = tile; row < tile_end; row += kLanes) {
        for (size_t f = 0; f < kWidth; ++f) {
          hn::Store(bins_of(features[f], row), D(), &bins[f][row - tile]);
        }
      }
      int32_t *tallies = sums;
      for (const Channel &channel : channels) {
        const int32_t *amounts = channel.amounts;
        const size_t last = std::min<size_t>(channel.end, tile_end);
        for (size_t row = std::max<size_t>(channel.begin, tile); row < last; ++row) {
          const int32_t amount = amounts[row];
          for (size_t f = 0; f < kWidth; ++f) tallies[bins[f][row - tile]] += amount;
        }
        tallies += stride();
      }
    }
  }

  static HWY_INLINE Ints bins_of(const Tallied &tallied, size_t row) {
    const D d;
    const Binning &feature = *tallied.feature;
    const Ints key = hn::LoadU(d, feature.keys + row);
    const Ints bin = hn::ShiftRightSame(key - hn::Set(d, feature.range.least), feature.shift) +
                     hn::Set(d, static_cast<int32_t>(tallied.first_bin));
    return hn::IfThenElse(key > hn::Set(d, feature.range.greatest),
                          hn::Set(d, static_cast<int32_t>(tallied.last_bin)), bin);
  }

  size_t n_features_ = 0;
  size_t n_bins_ = 0;
  size_t n_probes_ = 0;
  size_t n_tallied_ = 0;
  std::array<size_t, kMostFeaturesAtOnce> first_bins_;
  std::array<Probe, 2 * kMostFeaturesAtOnce> probes_;
  std::array<Tallied, kMostFeaturesAtOnce> tallied_;
};

}  // namespace rforest::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
