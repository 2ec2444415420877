#include "train/level_scores.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace rforest {
namespace {

double square(double x) { return x * x; }

void scale_to_unit(std::span<double> values) {
  double greatest = 0;
  for (const double value : values) greatest = std::max(greatest, std::abs(value));
  for (double &value : values) value = greatest > 0 ? value / greatest : 0;
}

}  // namespace

std::span<const double> LevelScorer::score(const NodeSums &sums, const int32_t *levels,
                                           size_t n_levels) {
  tally(sums, levels, n_levels);
  if (n_seen_ < 2) return {};

  means_.clear();
  double statistic = 0;
  double n_varying = 0;
  for (const Moments &channel : moments_) {
    const double part = compare_levels(channel);
    statistic += part;
    n_varying += part > 0 ? 1 : 0;
  }
  if (n_varying == 0) return {};

  // By chance, `ratio` is a chi-square over its degrees of freedom, of which the classes of an
  // output have one fewer than their number.
  const auto n_contrasts = static_cast<double>(n_seen_ - 1);
  const double ratio = statistic / (n_varying * n_contrasts);
  const double n_free =
      sums.targets.size() > sums.n_outputs ? n_varying - sums.n_outputs : n_varying;
  if (ratio <= 1 + 3 * std::sqrt(2 / (std::max(n_free, 1.0) * n_contrasts))) return {};

  // Empirical Bayes: the weight at which a level's noise equals the spread between levels.
  project(weight_ / static_cast<double>(n_seen_) / (ratio - 1));
  return scores_;
}

void LevelScorer::tally(const NodeSums &sums, const int32_t *levels, size_t n_levels) {
  sizes_.assign(n_levels, {0, 0, 0});
  seen_.reserve(n_levels);
  n_seen_ = 0;
  cells_.clear();
  moments_.clear();
  weight_squares_ = 0;
  for (const Channel &channel : sums.targets) {
    // Rows are counted with the first channel that they are in.
    if (sums.targets_make_weight || moments_.empty()) {
      tally_channel<true>(channel, sums.weight.amounts, levels);
    } else {
      tally_channel<false>(channel, sums.weight.amounts, levels);
    }
  }
  n_rows_ = weight_ = level_weight_squares_ = 0;
  for (const int32_t level : seen()) {
    n_rows_ += sizes_[level].n_rows;
    weight_ += sizes_[level].weight;
    level_weight_squares_ += square(sizes_[level].weight) / sizes_[level].n_rows;
  }
}

template <bool kCountsRows>
void LevelScorer::tally_channel(const Channel &channel, const int32_t *weights,
                                const int32_t *levels) {
  const auto gap = static_cast<int32_t>(sizes_.size());
  const int32_t *amounts = channel.amounts;
  Size *sizes = sizes_.data();
  size_t n_seen = n_seen_;
  double squares = 0;
  double products = 0;
  double weight_squares = 0;
  for (size_t i = channel.begin, end = channel.end; i < end; ++i) {
    const int32_t level = levels[i];
    if (level == gap) continue;
    const int32_t amount = amounts[i];
    const int32_t weight = weights[i];
    sizes[level].amount += amount;
    squares += square(amount);
    products += static_cast<double>(amount) * weight;
    if constexpr (kCountsRows) {
      if (sizes[level].n_rows++ == 0) seen_[n_seen++] = level;
      sizes[level].weight += weight;
      weight_squares += square(weight);
    }
  }
  n_seen_ = n_seen;
  weight_squares_ += weight_squares;

  // Levels without a cell are not visited.
  const size_t first_cell = cells_.size();
  const std::span own_levels(levels + channel.begin, levels + channel.end);
  for (const int32_t level : own_levels.size() < n_seen ? own_levels : seen()) {
    const double sum = level == gap ? 0 : std::exchange(sizes[level].amount, 0);
    if (sum != 0) cells_.push_back({static_cast<uint32_t>(moments_.size()), level, sum});
  }
  moments_.push_back({squares, products, first_cell, cells_.size()});
}

// With z = amount - weight * mean for each row, returns Σ (Σ z)² / n_rows over levels, divided by
// the variance of z.
double LevelScorer::compare_levels(const Moments &channel) {
  double total = 0;
  double level_squares = 0;
  double level_products = 0;
  for (size_t i = channel.first_cell; i < channel.end_cell; ++i) {
    const double sum = cells_[i].sum;
    const Size &size = sizes_[cells_[i].level];
    total += sum;
    level_squares += sum * sum / size.n_rows;
    level_products += sum * size.weight / size.n_rows;
  }

  const double mean = means_.emplace_back(total / weight_);
  const double within =
      channel.squares - 2 * mean * channel.products + square(mean) * weight_squares_;
  const double between =
      level_squares - 2 * mean * level_products + square(mean) * level_weight_squares_;
  return within > channel.squares * 0x1p-40 ? between / (within / n_rows_) : 0;
}

// Power iteration on the levels' distances from the mean.
void LevelScorer::project(double prior_weight) {
  const int n_rounds = means_.size() <= 2 ? 1 : 8;
  direction_.resize(means_.size());
  for (size_t c = 0; c < direction_.size(); ++c) direction_[c] = 1 / static_cast<double>(c + 1);

  for (int round = 0;; ++round) {
    const double overall =
        std::inner_product(means_.begin(), means_.end(), direction_.begin(), 0.0);
    scores_.assign(sizes_.size(), 0);
    for (const Cell &cell : cells_) scores_[cell.level] += direction_[cell.channel] * cell.sum;
    for (const int32_t level : seen()) {
      const double weight = sizes_[level].weight;
      scores_[level] = (scores_[level] - weight * overall) / (weight + prior_weight);
    }
    scale_to_unit(scores_);
    if (round == n_rounds) return;

    double weighted_scores = 0;
    for (const int32_t level : seen()) weighted_scores += scores_[level] * sizes_[level].weight;
    for (size_t c = 0; c < direction_.size(); ++c) direction_[c] = -means_[c] * weighted_scores;
    for (const Cell &cell : cells_) direction_[cell.channel] += scores_[cell.level] * cell.sum;
  }
}

}  // namespace rforest
