#include "model/calibration.hpp"

#include <hwy/contrib/sort/vqsort.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <unordered_map>
#include <utility>

#include "model/key.hpp"

namespace rforest {

Tail Tail::of(std::span<const double> scores, std::span<const double> weights,
              std::span<const int32_t> groups) {
  // A bound then errs on the safe side by at most this share of its risk.
  constexpr double kStep = 1.0 / 32;

  std::vector<uint64_t> ranked;  // a score's key, and below it the row
  ranked.reserve(scores.size());
  double heaviest = 0;
  for (size_t row = 0; row < scores.size(); ++row) {
    if (std::isnan(scores[row]) || weights[row] == 0) continue;
    ranked.push_back(uint64_t{key_of(scores[row])} << 32 | row);
    heaviest = std::max(heaviest, weights[row]);
  }
  if (ranked.empty()) return {};
  const auto weight_of = [&](uint64_t entry) { return weights[entry & UINT32_MAX] / heaviest; };

  double sum = 0;
  double sum_of_squares = 0;
  std::unordered_map<int32_t, double> group_weights;
  for (const uint64_t entry : ranked) {
    const double weight = weight_of(entry);
    double before = 0;
    if (!groups.empty()) {
      double &so_far = group_weights[groups[entry & UINT32_MAX]];
      before = std::exchange(so_far, so_far + weight);
    }
    sum += weight;
    sum_of_squares += weight * (weight + 2 * before);
  }
  const double rows_per_weight = sum / sum_of_squares;

  hwy::Sorter()(ranked.data(), ranked.size(), hwy::SortDescending());
  Tail tail{sum * rows_per_weight};
  double above = 0;
  double next_kept = 0;
  for (const uint64_t entry : ranked) {
    if (above >= next_kept) {
      tail.scores.push_back(float_of(static_cast<Key>(entry >> 32)));
      tail.rows_above.push_back(above);
      next_kept = above + std::max(1.0, std::floor(above * kStep));
    }
    above += weight_of(entry) * rows_per_weight;
  }
  return tail;
}

// The new row is one of n_rows + 1, and may itself be among those above the bound.
std::optional<double> Tail::bound(double risk) const {
  constexpr double kRounding = 1e-9;  // 1 - 0.9 is a little less than 0.1
  const auto past = std::ranges::upper_bound(rows_above, risk * (n_rows + 1) - 1 + kRounding);
  if (past == rows_above.begin()) return std::nullopt;
  return scores[static_cast<size_t>(past - rows_above.begin()) - 1];
}

}  // namespace rforest
