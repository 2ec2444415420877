// A class's share is the mean of its indicator, and Gini impurity the sum of their variances, so
// classes and numbers merge alike. A gain comes from the distance between the children's values,
// never from a difference of large sums, so an offset in y costs no precision.
#include "model/node_stats.hpp"

#include <algorithm>
#include <numbers>
#include <vector>

#include "runtime/log.hpp"

namespace rforest {
namespace {

// p log2(p / q), which is 0 where p is.
double relative_entropy(double p, double q) {
  return p == 0 ? 0 : p * portable_log(p / q) / std::numbers::ln2;
}

// The subtrees that still wait for their parent, the latest on top.
class Subtrees {
 public:
  Subtrees(Criterion criterion, size_t n_outputs)
      : criterion_(criterion), n_outputs_(static_cast<double>(n_outputs)) {}

  NodeStats push_leaf(const Tree &tree, uint32_t leaf) {
    Subtree subtree{tree.leaf_rows(leaf), tree.leaf_weight(leaf), 0, values_.size()};
    if (criterion_ == Criterion::SquaredError) {
      uint32_t output = 0;
      for (const double mean : tree.leaf_means(leaf)) values_.push_back({output++, mean});
      subtree.impurity = tree.leaf_variance(leaf);
    } else {
      tree.for_each_vote(leaf, [&](const Vote &vote) {
        const double p = std::min(vote.weight / subtree.weight, 1.0);
        values_.push_back({vote.share, p});
        if (p == 1) return;
        subtree.impurity += criterion_ == Criterion::Gini ? p * (1 - p) : -relative_entropy(p, 1);
      });
      subtree.impurity /= n_outputs_;
    }
    return push(subtree, 0);
  }

  // Replaces the top two with their parent.
  NodeStats join() {
    const Subtree right = pop();
    const Subtree left = pop();
    const double gain = merge_values(left, right);
    const double weight = left.weight + right.weight;
    const double within = left.weight * left.impurity + right.weight * right.impurity;
    return push({left.n_rows + right.n_rows, weight, (within + gain) / weight, left.first_value},
                gain);
  }

 private:
  struct Subtree {
    uint32_t n_rows;
    double weight;
    double impurity;
    size_t first_value;
  };

  NodeStats push(const Subtree &subtree, double gain) {
    stack_.push_back(subtree);
    return {subtree.n_rows, subtree.weight, subtree.impurity, gain,
            std::span(values_).subspan(subtree.first_value)};
  }

  Subtree pop() {
    const Subtree top = stack_.back();
    stack_.pop_back();
    return top;
  }

  // Returns the gain.
  double merge_values(const Subtree &left, const Subtree &right) {
    const double left_part = left.weight / (left.weight + right.weight);
    const double right_part = right.weight / (left.weight + right.weight);
    const size_t left_end = right.first_value;
    const size_t right_end = values_.size();
    const auto share_at = [&](size_t i, size_t end) {
      return i < end ? values_[i].share : UINT32_MAX;
    };

    double gain = 0;
    merged_.clear();
    for (size_t i = left.first_value, j = left_end; i < left_end || j < right_end;) {
      const uint32_t share = std::min(share_at(i, left_end), share_at(j, right_end));
      const double a = share_at(i, left_end) == share ? values_[i++].value : 0;
      const double b = share_at(j, right_end) == share ? values_[j++].value : 0;
      // Starting from the heavier child keeps a tiny share from rounding to 0.
      const double mean =
          left_part >= right_part ? a + (b - a) * right_part : b + (a - b) * left_part;
      merged_.push_back({share, mean});
      gain += criterion_ == Criterion::Entropy ? left.weight * relative_entropy(a, mean) +
                                                     right.weight * relative_entropy(b, mean)
                                               : left.weight * right_part * (a - b) * (a - b);
    }
    values_.resize(left.first_value);
    values_.insert(values_.end(), merged_.begin(), merged_.end());
    return std::max(gain, 0.0) / n_outputs_;
  }

  Criterion criterion_;
  double n_outputs_;
  std::vector<Subtree> stack_;
  std::vector<NodeValue> values_;  // of each subtree in turn
  std::vector<NodeValue> merged_;
};

}  // namespace

void for_each_node(const Tree &tree, Criterion criterion, size_t n_outputs,
                   const std::function<void(uint32_t node, const NodeStats &stats)> &visit) {
  Subtrees subtrees(criterion, n_outputs);
  std::vector<uint32_t> ancestors;
  for (uint32_t node = 0;; node = tree.right(ancestors.back())) {
    for (; !tree.is_leaf(node); node = tree.left(node)) ancestors.push_back(node);
    visit(node, subtrees.push_leaf(tree, tree.leaf_at(node)));
    for (; !ancestors.empty() && node == tree.right(ancestors.back()); ancestors.pop_back()) {
      node = ancestors.back();
      visit(node, subtrees.join());
    }
    if (ancestors.empty()) return;
  }
}

}  // namespace rforest
