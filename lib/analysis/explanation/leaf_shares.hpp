#pragma once

#include <algorithm>
#include <cstddef>
#include <numeric>

#include "predict/ballot.hpp"

namespace rforest {

// A forest's shares as a sum over trees, which they are under every voting rule: each leaf has a
// term for some shares, and `share_of` turns a sum of terms into a share. Borrows the forest.
class LeafShares {
 public:
  LeafShares(const Forest &forest, Voting voting)
      : forest_(forest), voting_(voting), total_weight_(static_cast<double>(forest.trees.size())) {
    if (voting != Voting::Weighted) return;
    const auto &accuracy = forest.out_of_bag_results().tree_accuracy;
    total_weight_ = std::accumulate(accuracy.begin(), accuracy.end(), 0.0);
  }

  const Forest &forest() const { return forest_; }

  // Calls `action(share, term)` by ascending share, without the classes that get nothing.
  template <class Action>
  void for_each_term(size_t t, uint32_t leaf, const Action &action) const {
    const Outputs &outputs = forest_.outputs;
    const Tree &tree = forest_.trees[t];
    if (!outputs.has_classes()) {
      for (size_t o = 0; o < outputs.size(); ++o) action(o, tree.leaf_means(leaf)[o] - origin(o));
    } else if (voting_ == Voting::Soft) {
      tree.for_each_vote(leaf, [&](const Vote &vote) {
        action(size_t{vote.share}, vote.weight / tree.leaf_weight(leaf));
      });
    } else {
      const double weight =
          voting_ == Voting::Weighted ? forest_.out_of_bag_results().tree_accuracy[t] : 1;
      for_each_top_class(outputs, tree, leaf,
                         [&](size_t o, size_t k) { action(outputs.first_share(o) + k, weight); });
    }
  }

  double share_of(size_t share, double sum) const { return origin(share) + change_of(sum); }
  // For a difference between such sums.
  double change_of(double sum) const { return sum / total_weight_; }

 private:
  // Terms count from the y nearest to 0, so that an offset in y costs no precision.
  double origin(size_t share) const {
    const Outputs &outputs = forest_.outputs;
    return outputs.has_classes() ? 0
                                 : std::clamp(0.0, outputs[share].least, outputs[share].greatest);
  }

  const Forest &forest_;
  Voting voting_;
  double total_weight_;
};

}  // namespace rforest
