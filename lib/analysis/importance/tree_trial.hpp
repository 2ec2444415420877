// What shuffling each feature does to one tree's out-of-bag rows. One shuffle serves every feature:
// it gives each row a donor, whose value it takes.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "analysis/importance/detours.hpp"
#include "train/sampler.hpp"

namespace rforest {

// Tries one tree at a time on one thread, and keeps its working memory between them. Its results
// are by share: a row counts under its true class of each output, or in regression under each
// output.
class TreeTrial {
 public:
  // `keys` has every row of the set.
  TreeTrial(const TrainingSet &set, const Sampler &sampler, const KeyBlock &keys, Call &call);

  void run(const Tree &tree);

  // Of the out-of-bag rows.
  std::span<const double> weights() const { return weights_; }

  // Calls `action(feature, added_losses)` with the weighted loss that shuffling adds, for each
  // feature that sent any row on a detour.
  template <class Action>
  void for_each_feature(const Action &action) const {
    for (size_t place = 0; place < features_.size(); ++place) {
      action(features_[place],
             std::span(added_losses_).subspan(place * weights_.size(), weights_.size()));
    }
  }

 private:
  static constexpr uint32_t kNoPlace = UINT32_MAX;

  void draw_rows(const Tree &tree);
  void try_rows(const Tree &tree, std::span<const uint32_t> rows, const uint32_t *donors);
  double *added_losses_of(uint32_t feature);

  const TrainingSet &set_;
  const Sampler &sampler_;
  Call &call_;

  Bag bag_;
  std::vector<uint32_t> rows_;  // out of bag
  std::vector<uint32_t> donors_;

  DetourWalker walker_;
  std::vector<double> losses_;  // by output, then path, with nothing shuffled

  std::vector<double> weights_;
  std::vector<uint32_t> features_;    // by place
  std::vector<uint32_t> places_;      // by feature
  std::vector<double> added_losses_;  // by place, then share
};

}  // namespace rforest
