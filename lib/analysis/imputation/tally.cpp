#include "analysis/imputation/tally.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace rforest {

Estimates::Stretch ShareCounter::flush(std::vector<LevelShare> &shares) {
  double total = 0;
  for (const uint32_t rank : ranks_) total += weights_[rank];
  if (ranks_.size() > kMostCandidates) {
    std::ranges::partial_sort(ranks_, ranks_.begin() + kMostCandidates, {},
                              [&](uint32_t rank) { return std::pair(-weights_[rank], rank); });
  }
  const auto begin = static_cast<uint32_t>(shares.size());
  for (const uint32_t rank : std::span(ranks_).first(std::min(ranks_.size(), kMostCandidates))) {
    shares.push_back({rank, static_cast<float>(weights_[rank] / total)});
  }
  for (const uint32_t rank : ranks_) weights_[rank] = 0;
  ranks_.clear();
  return {begin, static_cast<uint32_t>(shares.size())};
}

Tally::Tally(const DraftColumn &column)
    : n_gaps_(column.gaps().size()),
      width_(std::min(column.levels_by_rank().size(), kMostCandidates)),
      sums_(width_ == 0 ? n_gaps_ : 0),
      n_trees_(sums_.size()),
      shares_(n_gaps_ * width_),
      ranks_(column.levels_by_rank().size() > width_ ? shares_.size() : 0, UINT32_MAX) {}

void Tally::add(const Estimates &estimates) {
  for (size_t gap = 0; gap < estimates.means.size(); ++gap) {
    const double mean = estimates.means[gap];
    sums_[gap] += std::isnan(mean) ? 0 : mean;
    n_trees_[gap] += std::isnan(mean) ? 0 : 1;
  }
  for (size_t gap = 0; gap < estimates.stretches.size(); ++gap) {
    const auto [begin, end] = estimates.stretches[gap];
    for (uint32_t i = begin; i < end; ++i) add_share(gap, estimates.shares[i]);
  }
}

// The Space-Saving summary: a newcomer takes over the place and the count of the weakest candidate,
// so no count is too high by more than the mean count.
void Tally::add_share(size_t gap, LevelShare offer) {
  const std::span shares(&shares_[gap * width_], width_);
  size_t place = offer.rank;
  if (!ranks_.empty()) {
    const std::span ranks(&ranks_[gap * width_], width_);
    place = std::ranges::find(ranks, offer.rank) - ranks.begin();
    if (place == width_) place = std::ranges::min_element(shares) - shares.begin();
    ranks[place] = offer.rank;
  }
  shares[place] += offer.share;
}

std::vector<double> Tally::scores() const {
  std::vector<double> scores(n_gaps_, kMissing);
  for (size_t gap = 0; gap < n_gaps_; ++gap) {
    if (width_ == 0 && n_trees_[gap] > 0) scores[gap] = sums_[gap] / n_trees_[gap];
    float best = 0;
    for (size_t place = 0; place < width_; ++place) {
      const float share = shares_[gap * width_ + place];
      const auto rank = static_cast<double>(ranks_.empty() ? place : ranks_[gap * width_ + place]);
      if (share > best || (share == best && rank < scores[gap])) {
        best = share;
        scores[gap] = rank;
      }
    }
  }
  return scores;
}

}  // namespace rforest
