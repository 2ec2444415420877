#include "predict/conformity.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace rforest {
namespace {

// A few trees often agree by chance, so no scale is less than a part of the typical residual.
double least_scale(std::span<const double> residuals, std::span<const double> weights) {
  constexpr double kPart = 0.25;
  double sum = 0;
  double weight = 0;
  for (size_t row = 0; row < residuals.size(); ++row) {
    if (std::isnan(residuals[row])) continue;
    sum += weights[row] * std::abs(residuals[row]);
    weight += weights[row];
  }
  return std::max(std::numeric_limits<double>::min(), weight > 0 ? kPart * sum / weight : 0);
}

}  // namespace

void Spreads::count(const Arrivals &arrivals, size_t first_row) {
  const Tree &tree = forest_.trees[arrivals.tree];
  const size_t n_outputs = forest_.outputs.size();
  // A leaf has one variance for all outputs, which says little about any one of several.
  const bool has_variances = n_outputs == 1 && tree.has_varied_leaves();
  for (size_t i = 0; i < arrivals.rows.size(); ++i) {
    const uint32_t leaf = tree.leaf_at(arrivals.nodes[i]);
    const double variance = has_variances ? tree.leaf_variance(leaf) : 0;
    Sums *sums = &sums_[(first_row + arrivals.rows[i]) * n_outputs];
    for (const double mean : tree.leaf_means(leaf)) {
      auto &[n_trees, origin, offsets, squares] = *sums++;
      if (n_trees == 0) origin = mean;
      n_trees += 1;
      offsets += mean - origin;
      squares += (mean - origin) * (mean - origin) + variance;
    }
  }
}

double Spreads::at(size_t row, size_t output) const {
  const Sums &sums = sums_[row * forest_.outputs.size() + output];
  const double squares = sums.squares - sums.offsets / sums.n_trees * sums.offsets;
  return std::sqrt(std::max(squares, 0.0) / std::max(sums.n_trees - 1, 1.0));
}

Calibration calibrate(const Ballot &ballot, std::span<const double> tallies, const Spreads &spreads,
                      size_t output, std::span<const double> targets,
                      std::span<const double> weights, std::span<const int32_t> groups) {
  const Outputs &outputs = ballot.forest().outputs;
  std::vector<double> scores(targets.size());
  for (size_t row = 0; row < scores.size(); ++row) {
    const double *tally = &tallies[row * ballot.tally_size()];
    if (outputs.has_classes()) {
      const size_t share = outputs.first_share(output) + static_cast<size_t>(targets[row]);
      scores[row] = class_score(ballot.share(tally, share));
    } else {
      scores[row] = targets[row] - ballot.verdict(tally, output);
    }
  }
  if (outputs.has_classes()) return {Tail::of(scores, weights, groups), {}};

  const double least = least_scale(scores, weights);
  for (size_t row = 0; row < scores.size(); ++row) scores[row] /= least + spreads.at(row, output);
  Tail high = Tail::of(scores, weights, groups);
  for (double &score : scores) score = -score;
  return {std::move(high), Tail::of(scores, weights, groups), least};
}

}  // namespace rforest
