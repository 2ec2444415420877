#include "analysis/importance/permutation.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "analysis/importance/tree_trial.hpp"
#include "runtime/error.hpp"
#include "runtime/parallel.hpp"

namespace rforest {
namespace {

// The square of the widest range of y. Squares of rises in this unit neither overflow nor vanish.
double unit_of_error(const Outputs &outputs) {
  double range = 0;
  for (size_t o = 0; o < outputs.size(); ++o) {
    range = std::max(range, outputs[o].greatest - outputs[o].least);
  }
  return range * range > 0 ? range * range : 1;
}

// Sums over trees. A feature that a tree's rows never depend on adds 0 to each, at no cost.
class Totals {
 public:
  explicit Totals(const Forest &forest)
      : unit_(unit_of_error(forest.outputs)),
        rises_(forest.schema.size()),
        squares_(rises_.size()),
        trees_with_class_(forest.outputs.has_classes() ? forest.outputs.n_shares() : 0),
        class_rises_(trees_with_class_.size(), rises_) {}

  void add(const TreeTrial &trial) {
    const auto weights = trial.weights();
    const double weight = std::accumulate(weights.begin(), weights.end(), 0.0);
    if (weight == 0) return;
    ++n_trees_;
    for (size_t k = 0; k < class_rises_.size(); ++k) trees_with_class_[k] += weights[k] > 0 ? 1 : 0;

    trial.for_each_feature([&](uint32_t feature, std::span<const double> added_losses) {
      const double rise =
          std::accumulate(added_losses.begin(), added_losses.end(), 0.0) / weight / unit_;
      rises_[feature] += rise;
      squares_[feature] += rise * rise;
      for (size_t k = 0; k < class_rises_.size(); ++k) {
        if (weights[k] > 0) class_rises_[k][feature] += added_losses[k] / weights[k];
      }
    });
  }

  PermutationImportance means() && {
    if (n_trees_ == 0) {
      reject(
          "permutation importance needs out-of-bag rows, but no tree left a row out; fit with "
          "bootstrap=true or a lower max_samples");
    }
    PermutationImportance result{{}, {}, std::move(class_rises_)};
    for (size_t j = 0; j < rises_.size(); ++j) {
      const double mean = rises_[j] / n_trees_;
      const double variance = std::max(squares_[j] / n_trees_ - mean * mean, 0.0);
      result.mean.push_back(mean * unit_);
      result.std_error.push_back(n_trees_ > 1 ? std::sqrt(variance / (n_trees_ - 1)) * unit_
                                              : kMissing);
    }
    for (size_t k = 0; k < result.by_class.size(); ++k) {
      const double n_trees = trees_with_class_[k];
      for (double &rise : result.by_class[k]) rise = n_trees > 0 ? rise / n_trees : kMissing;
    }
    return result;
  }

 private:
  double unit_;
  double n_trees_ = 0;
  std::vector<double> rises_;
  std::vector<double> squares_;
  std::vector<double> trees_with_class_;
  std::vector<std::vector<double>> class_rises_;
};

}  // namespace

PermutationImportance permutation_importance(const Forest &forest, const TrainingSet &set,
                                             Call &call, Stage &stage) {
  set.x.check_can_be_dense("permutation importance");
  const Sampler sampler(set, forest.params, call);
  KeyBlock keys;
  keys.load(set.schema, set.x, call);

  Totals totals(forest);
  PerWorker<TreeTrial> trials(call);
  parallel_for_ordered(
      call, "permuting", forest.trees.size(),
      [&](size_t t, size_t worker) {
        trials.get(worker, set, sampler, keys, call).run(forest.trees[t]);
      },
      [&](size_t, size_t worker) {
        totals.add(trials.get(worker, set, sampler, keys, call));
        stage.advance();
      });
  return std::move(totals).means();
}

}  // namespace rforest
