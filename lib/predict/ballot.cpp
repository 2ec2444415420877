#include "predict/ballot.hpp"

#include <algorithm>
#include <cmath>

#include "runtime/error.hpp"

namespace rforest {
namespace {

std::vector<double> cutoff_of_each_share(const Outputs &outputs, const ClassValues &cutoff) {
  const auto given = outputs.resolve(cutoff, "cutoff");
  std::vector<double> cutoffs;
  for (size_t o = 0; o < outputs.size(); ++o) {
    const auto classes = std::span(given).subspan(outputs.first_share(o), outputs[o].n_classes());
    const bool any = std::ranges::any_of(classes, &std::optional<double>::has_value);
    for (size_t k = 0; k < classes.size(); ++k) {
      if (any && !classes[k]) {
        reject("cutoff needs a value for every class, but has none for \"{}\"",
               outputs[o].class_name(k));
      }
      cutoffs.push_back(classes[k].value_or(1));
    }
  }
  return cutoffs;
}

}  // namespace

Ballot::Ballot(const Forest &forest, const Params &params)
    : forest_(&forest), voting_(params.voting) {
  if (!params.cutoff.empty()) cutoffs_ = cutoff_of_each_share(forest.outputs, params.cutoff);
  if (voting_ == Voting::Weighted) forest.out_of_bag_results();
}

void Ballot::count(const Arrivals &arrivals, double *tallies) const {
  const double weight =
      voting_ == Voting::Weighted ? forest_->out_of_bag_results().tree_accuracy[arrivals.tree] : 1;
  count(arrivals, weight, tallies);
}

void Ballot::count(const Arrivals &arrivals, double weight, double *tallies) const {
  const Outputs &outputs = forest_->outputs;
  const Tree &tree = forest_->trees[arrivals.tree];
  const size_t n_shares = outputs.n_shares();

  const auto for_each_row = [&](const auto &add) {
    for (size_t i = 0; i < arrivals.rows.size(); ++i) {
      double *tally = tallies + arrivals.rows[i] * (n_shares + 1);
      add(tally, tree.leaf_at(arrivals.nodes[i]));
      tally[n_shares] += weight;
    }
  };
  if (!outputs.has_classes() && n_shares == 1) {
    const double *means = tree.leaf_means(0).data();
    for_each_row([&](double *tally, uint32_t leaf) { *tally += means[leaf]; });
  } else if (!outputs.has_classes()) {
    for_each_row([&](double *tally, uint32_t leaf) {
      for (const double mean : tree.leaf_means(leaf)) *tally++ += mean;
    });
  } else if (voting_ == Voting::Soft) {
    for_each_row([&](double *tally, uint32_t leaf) {
      if (tree.is_pure(leaf)) {
        tally[tree.pure_share(leaf)] += 1;
        return;
      }
      for (const Vote &vote : tree.mixed_votes(leaf)) {
        tally[vote.share] += vote.weight / tree.leaf_weight(leaf);
      }
    });
  } else {
    for_each_row([&](double *tally, uint32_t leaf) {
      for_each_top_class(outputs, tree, leaf,
                         [&](size_t o, size_t k) { tally[outputs.first_share(o) + k] += weight; });
    });
  }
}

double Ballot::verdict(const double *tally, size_t output) const {
  const Outputs &outputs = forest_->outputs;
  if (total(tally) == 0) return kMissing;
  if (!outputs.has_classes()) {
    // Rounding must not take a mean outside the range of y.
    return std::clamp(share(tally, output), outputs[output].least, outputs[output].greatest);
  }
  const size_t first = outputs.first_share(output);
  size_t winner = first;
  double highest = -1;
  for (size_t i = first; i < outputs.first_share(output + 1); ++i) {
    const double standing = cutoffs_.empty() ? tally[i] : share(tally, i) / cutoffs_[i];
    winner = standing > highest ? i : winner;
    highest = std::max(standing, highest);
  }
  if (voting_ == Voting::Veto && tally[winner] < total(tally)) return kMissing;
  return static_cast<double>(winner - first);
}

// A tree adds at most 1 to a class. The margin is far above any rounding.
bool Ballot::is_settled(const double *tally, size_t n_trees) const {
  const Outputs &outputs = forest_->outputs;
  for (size_t o = 0; o < outputs.size(); ++o) {
    const auto [best, second] = top_two({tally + outputs.first_share(o), outputs[o].n_classes()});
    if (best - second < static_cast<double>(n_trees) + 0.01) return false;
  }
  return true;
}

double Ballot::cell(const double *tally, size_t output) const {
  const double value = verdict(tally, output);
  if (!forest_->outputs.has_classes() || std::isnan(value)) return value;
  return forest_->outputs[output].class_cell(static_cast<size_t>(value));
}

}  // namespace rforest
