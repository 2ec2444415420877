// What shuffling each feature does to one tree's out-of-bag rows.
//
// One shuffle serves every feature: it gives each row a donor, whose value it takes. The row keeps
// to its own path down to the first node that splits on the feature and sends the donor the other
// way. Only there does a detour begin, so the work follows the depth of the tree and not the number
// of features.
#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <span>
#include <vector>

#include "predict/walk.hpp"
#include "train/sampler.hpp"

namespace rforest {

struct Detour {
  uint32_t row;
  uint32_t donor;
  uint32_t feature;
  uint32_t node;
};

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

  // A path is a row's position among the kWalkSize or fewer that are walked together.
  struct Fork {
    uint32_t path;
    uint32_t feature;
    uint32_t node;  // where the detour begins
  };

  void draw_rows(const Tree &tree);
  std::span<const Fork> find_forks(const Tree &tree, size_t first, size_t n_paths);
  void score_rows(const Tree &tree, size_t first, size_t n_paths);
  void score_detours(const Tree &tree, size_t first, std::span<const Fork> forks);
  double *added_losses_of(uint32_t feature);

  const TrainingSet &set_;
  const Sampler &sampler_;
  const KeyBlock &keys_;
  Call &call_;

  Bag bag_;
  std::vector<uint32_t> rows_;  // out of bag
  std::vector<uint32_t> donors_;

  std::vector<Fork> forks_;
  std::vector<std::bitset<kWalkSize>> has_forked_;  // by feature, then path
  std::array<uint32_t, kWalkSize> ends_{};          // by path, with nothing shuffled
  std::vector<double> losses_;                      // by path, then output

  std::vector<double> weights_;
  std::vector<uint32_t> features_;    // by place
  std::vector<uint32_t> places_;      // by feature
  std::vector<double> added_losses_;  // by place, then share
};

}  // namespace rforest
