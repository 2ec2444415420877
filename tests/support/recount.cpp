#include "support/recount.hpp"

#include <algorithm>
#include <cmath>

#include "support/generate.hpp"
#include "support/inside.hpp"

namespace rforest::test {
namespace {

size_t first_highest(const Numbers &values) {
  return static_cast<size_t>(std::ranges::max_element(values) - values.begin());
}

Numbers vote_of(const Forest &forest, const Tree &tree, const Numbers &row, size_t output,
                bool whole) {
  const uint32_t leaf = tree.leaf_at(plain_walk(tree, forest.schema, row));
  if (!forest.outputs.has_classes()) return {tree.leaf_means(leaf)[output]};
  Numbers all(forest.outputs.n_shares());
  tree.for_each_vote(leaf, [&](const Vote &vote) { all[vote.share] = vote.weight; });
  const Numbers weights = tabulate(forest.outputs[output].n_classes(), [&](size_t k) {
    return all[forest.outputs.first_share(output) + k];
  });
  return tabulate(weights.size(), [&](size_t k) {
    return whole ? static_cast<double>(k == first_highest(weights))
                 : weights[k] / tree.leaf_weight(leaf);
  });
}

}  // namespace

Recount recount(const rf_forest *forest, const Frame &x, size_t output, const std::string &voting,
                const Numbers &cutoffs, const Say &say) {
  const Forest &model = inside(forest);
  Recount result;
  for (size_t row = 0; row < x.n_rows(); ++row) {
    const Numbers cells = x.row(row);
    Numbers shares(std::max<size_t>(model.outputs[output].n_classes(), 1));
    double total = 0;
    for (size_t t = 0; t < model.trees.size(); ++t) {
      if (say(t, row) == 0) continue;
      const Numbers vote = vote_of(model, model.trees[t], cells, output, voting != "soft");
      for (size_t k = 0; k < shares.size(); ++k) shares[k] += say(t, row) * vote[k];
      total += say(t, row);
    }
    for (double &share : shares) share /= total;

    const size_t winner = first_highest(tabulate(
        shares.size(), [&](size_t k) { return shares[k] / (cutoffs.empty() ? 1 : cutoffs[k]); }));
    const bool undecided = total == 0 || (voting == "veto" && shares[winner] < 1);
    const double verdict = model.outputs.has_classes() ? static_cast<double>(winner) : shares[0];
    result.verdicts.push_back(undecided ? kGap : verdict);
    result.shares.push_back(shares);
  }
  return result;
}

Numbers plain_figures(const Recount &votes, const Series &y, const Numbers &weights) {
  using OfRow = std::function<double(size_t)>;
  const Numbers &verdicts = votes.verdicts;
  const OfRow is_scored = [&](size_t i) {
    return !std::isnan(verdicts[i]) && (weights.empty() || weights[i] > 0);
  };
  const auto mean_where = [&](const OfRow &holds, const OfRow &value) {
    double sum = 0;
    double total = 0;
    for (size_t i = 0; i < verdicts.size(); ++i) {
      if (is_scored(i) == 0 || holds(i) == 0) continue;
      const double weight = weights.empty() ? 1 : weights[i];
      sum += weight * value(i);
      total += weight;
    }
    return sum / total;
  };
  const auto mean = [&](const OfRow &value) { return mean_where(is_scored, value); };
  const auto n_rows =
      static_cast<double>(std::ranges::count(tabulate(verdicts.size(), is_scored), 1));

  if (y.levels.empty()) {
    const double error = mean([&](size_t i) { return std::pow(verdicts[i] - y[i], 2); });
    const double centre = mean([&](size_t i) { return y[i]; });
    return {error, 1 - error / mean([&](size_t i) { return std::pow(y[i] - centre, 2); }), n_rows};
  }

  const auto in_class = [&](size_t k) -> OfRow {
    return [&y, k](size_t i) { return y[i] == static_cast<double>(k); };
  };
  const OfRow is_wrong = [&](size_t i) { return verdicts[i] != y[i]; };
  const size_t n_classes = y.levels.size();
  double balanced_error = 0;
  double brier = 0;
  for (size_t k = 0; k < n_classes; ++k) {
    balanced_error += mean_where(in_class(k), is_wrong) / static_cast<double>(n_classes);
    if (n_classes == 2 && k == 0) continue;
    brier += mean([&](size_t i) { return std::pow(votes.shares[i][k] - in_class(k)(i), 2); });
  }
  Numbers figures{mean(is_wrong), 1 - mean(is_wrong), n_rows, balanced_error, brier, kGap, kGap};
  if (n_classes != 2) return figures;

  const auto share = [&](size_t i) { return votes.shares[i][1]; };
  figures[5] = mean_where(in_class(1), [&](size_t i) {
    return mean_where(in_class(0), [&](size_t j) {
      return share(i) == share(j) ? 0.5 : static_cast<double>(share(i) > share(j));
    });
  });
  figures[6] = mean_where(in_class(1), [&](size_t i) {
    return mean_where([&](size_t j) { return share(j) >= share(i); }, in_class(1));
  });
  return figures;
}

}  // namespace rforest::test
