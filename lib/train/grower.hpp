#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "model/tree_builder.hpp"
#include "train/split_finder.hpp"
#include "train/twig.hpp"

namespace rforest {

// Grows one tree at a time on one thread, and keeps its working memory between them.
class Grower {
 public:
  Grower(const TrainingPlan &plan, Call &call);

  // Depends only on the plan and the seed.
  Tree grow(uint64_t tree_seed);

  // The last tree's.
  const Bag &bag() const { return bag_; }
  // The rows of that bag, leaf by leaf from the left.
  NodeRows rows_by_leaf() const { return rows_.of(root_); }

 private:
  // The stopping parameters, in this tree's units.
  struct Rules {
    size_t max_depth;
    size_t least_split_rows;
    int32_t least_leaf_rows;
    double least_leaf_weight;
    double least_gain;
  };

  Rules rules_for(double tree_weight) const;
  bool may_split(const Node &node);
  std::optional<Choice> choose_split(Node &node);
  Division divide(const Node &node, const Choice &choice);
  void add_split(const DraftSplit &split);
  void settle_thresholds();
  template <class TookOver>
  void grow_depth_first(const Node &root, const TookOver &took_over);
  bool grow_twig(const Node &root);
  void grow_best_first(size_t max_leaves);

  const TrainingPlan &plan_;
  Call &call_;
  Bag bag_;
  TreeRows rows_;
  LevelOrder levels_;
  SplitFinder finder_;
  std::unique_ptr<NodeTargets> targets_;
  std::optional<Twig> twig_;
  TreeBuilder tree_;
  Node root_{};
  Rules rules_{};
  std::vector<Node> frontier_;
  std::vector<std::pair<uint32_t, DraftSplit>> unsettled_;  // with their nodes
  bool uses_levels_ = false;
  size_t rows_since_poll_ = 0;
};

}  // namespace rforest
