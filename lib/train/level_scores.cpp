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
  count_levels(sums.weight, levels, n_levels);
  if (seen_.size() < 2) return {};

  cells_.clear();
  means_.clear();
  double statistic = 0;
  double n_varying = 0;
  for (const Channel &channel : sums.targets) {
    const double part = add_channel(channel, sums.weight.amounts, levels);
    statistic += part;
    n_varying += part > 0 ? 1 : 0;
  }
  if (n_varying == 0) return {};

  // By chance, `ratio` is a chi-square over its degrees of freedom, of which the classes of an
  // output have one fewer than their number.
  const auto n_contrasts = static_cast<double>(seen_.size() - 1);
  const double ratio = statistic / (n_varying * n_contrasts);
  const double n_free =
      sums.targets.size() > sums.n_outputs ? n_varying - sums.n_outputs : n_varying;
  if (ratio <= 1 + 3 * std::sqrt(2 / (std::max(n_free, 1.0) * n_contrasts))) return {};

  // Empirical Bayes: the weight at which a level's noise equals the spread between levels.
  project(weight_ / static_cast<double>(seen_.size()) / (ratio - 1));
  return scores_;
}

void LevelScorer::count_levels(const Channel &weight, const int32_t *levels, size_t n_levels) {
  const auto gap = static_cast<int32_t>(n_levels);
  sizes_.assign(n_levels, {0, 0});
  tallies_.assign(n_levels + 1, 0);
  seen_.clear();
  double squares = 0;
  for (size_t i = 0; i < weight.end; ++i) {
    if (levels[i] == gap) continue;
    Size &size = sizes_[levels[i]];
    if (size.n_rows++ == 0) seen_.push_back(levels[i]);
    size.weight += weight.amounts[i];
    squares += square(weight.amounts[i]);
  }
  weight_squares_ = squares;
  n_rows_ = weight_ = level_weight_squares_ = 0;
  for (const int32_t level : seen_) {
    n_rows_ += sizes_[level].n_rows;
    weight_ += sizes_[level].weight;
    level_weight_squares_ += square(sizes_[level].weight) / sizes_[level].n_rows;
  }
}

// With z = amount - weight * mean for each row, returns Σ (Σ z)² / n_rows over levels, divided by
// the variance of z. Levels without a cell are accounted for without being visited.
double LevelScorer::add_channel(const Channel &channel, const int32_t *weights,
                                const int32_t *levels) {
  const auto gap = static_cast<int32_t>(sizes_.size());
  double squares = 0;
  double products = 0;
  for (size_t i = channel.begin; i < channel.end; ++i) {
    if (levels[i] == gap) continue;
    const double amount = channel.amounts[i];
    tallies_[levels[i]] += channel.amounts[i];
    squares += amount * amount;
    products += amount * weights[i];
  }

  double total = 0;
  double level_squares = 0;
  double level_products = 0;
  const std::span own_levels(levels + channel.begin, levels + channel.end);
  for (const int32_t level : own_levels.size() < seen_.size() ? own_levels : seen()) {
    const double sum = std::exchange(tallies_[level], 0);
    if (sum == 0) continue;
    cells_.push_back({static_cast<uint32_t>(means_.size()), level, sum});
    total += sum;
    level_squares += sum * sum / sizes_[level].n_rows;
    level_products += sum * sizes_[level].weight / sizes_[level].n_rows;
  }

  const double mean = means_.emplace_back(total / weight_);
  const double within = squares - 2 * mean * products + square(mean) * weight_squares_;
  const double between =
      level_squares - 2 * mean * level_products + square(mean) * level_weight_squares_;
  return within > squares * 0x1p-40 ? between / (within / n_rows_) : 0;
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
    for (const int32_t level : seen_) {
      const double weight = sizes_[level].weight;
      scores_[level] = (scores_[level] - weight * overall) / (weight + prior_weight);
    }
    scale_to_unit(scores_);
    if (round == n_rounds) return;

    double weighted_scores = 0;
    for (const int32_t level : seen_) weighted_scores += scores_[level] * sizes_[level].weight;
    for (size_t c = 0; c < direction_.size(); ++c) direction_[c] = -means_[c] * weighted_scores;
    for (const Cell &cell : cells_) direction_[cell.channel] += scores_[cell.level] * cell.sum;
  }
}

}  // namespace rforest
