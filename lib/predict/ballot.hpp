#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <span>
#include <utility>
#include <vector>

#include "model/forest.hpp"
#include "predict/blocks.hpp"

namespace rforest {

// Calls `action(output, class)` with a classification leaf's heaviest class for each output, the
// first of any that tie.
template <class Action>
void for_each_top_class(const Outputs &outputs, const Tree &tree, uint32_t leaf,
                        const Action &action) {
  if (tree.is_pure(leaf)) return action(size_t{0}, size_t{tree.pure_share(leaf)});
  const auto votes = tree.mixed_votes(leaf);
  for (size_t o = 0, i = 0; o < outputs.size(); ++o) {
    size_t top = i;
    for (; i < votes.size() && votes[i].share < outputs.first_share(o + 1); ++i) {
      if (votes[i].weight > votes[top].weight) top = i;
    }
    action(o, votes[top].share - outputs.first_share(o));
  }
}

// The greatest two of some shares, with 0 for any that is lacking.
inline std::pair<double, double> top_two(std::span<const double> shares) {
  double best = 0;
  double second = 0;
  for (const double share : shares) {
    second = std::max(second, std::min(best, share));
    best = std::max(best, share);
  }
  return {best, second};
}

// How trees' leaves become a forest's verdict. A row's tally has a sum for each share, and then the
// total weight of the trees counted. Borrows the forest.
class Ballot {
 public:
  // Takes `voting` and `cutoff` from `params`, and throws if they do not suit the forest.
  Ballot(const Forest &forest, const Params &params);

  const Forest &forest() const { return *forest_; }
  Voting voting() const { return voting_; }
  size_t tally_size() const { return forest_->outputs.n_shares() + 1; }

  // `tallies` has one for each row of the block.
  void count(const Arrivals &arrivals, double *tallies) const;
  // The same, where under weighted voting the tree counts as `weight`. Otherwise that must be 1.
  void count(const Arrivals &arrivals, double weight, double *tallies) const;

  // Each of these is NaN if no tree was counted.
  double share(const double *tally, size_t index) const { return tally[index] / total(tally); }
  // The mean, or the index of the winning class, which a veto also makes NaN.
  double verdict(const double *tally, size_t output) const;
  // The same for one output of classes, whose verdict was `earlier` until a vote for class `voted`.
  double verdict_after(const double *tally, double earlier, size_t voted) const {
    if (!can_settle_early() || std::isnan(earlier)) return verdict(tally, 0);
    const auto leader = static_cast<size_t>(earlier);
    const bool wins =
        tally[voted] > tally[leader] || (tally[voted] == tally[leader] && voted < leader);
    return static_cast<double>(wins ? voted : leader);
  }
  // The verdict as a cell of y.
  double cell(const double *tally, size_t output) const;

  // Whether a row's classes can be known before all trees are counted.
  bool can_settle_early() const {
    return forest_->outputs.has_classes() && cutoffs_.empty() && voting_ != Voting::Veto;
  }
  // If so: whether no verdict could change with `n_trees` more.
  bool is_settled(const double *tally, size_t n_trees) const;

 private:
  double total(const double *tally) const { return tally[tally_size() - 1]; }

  const Forest *forest_;
  Voting voting_;
  std::vector<double> cutoffs_;  // by share; empty if equal
};

}  // namespace rforest
