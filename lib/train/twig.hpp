#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "train/feature_keys.hpp"
#include "train/kernels/cut_twig.hpp"

namespace rforest {

// A copy of all that it takes to cut a node of at most kTwigRows rows down to its leaves. Most of a
// tree's splits lie in such nodes, and gathering and partitioning anew would be most of their cost.
class Twig {
 public:
  // Whether the plan has few enough features, and no rule that needs more than cut_twig knows.
  static bool suits(const TrainingPlan &plan);

  Twig(const TrainingPlan &plan, const LevelOrder &levels);

  void start_tree(uint64_t tree_seed) { random_ = Random(stream_seed(tree_seed, Stream::Twigs)); }

  // Takes a node as the root, and returns the set of its rows.
  RowSet load(const NodeRows &rows, const NodeSums &sums);

  // As cut_twig, but with the schema's index of the feature.
  std::optional<TwigCut> best_cut(RowSet node) {
    auto cut = cut_twig(sums_, node, random_);
    if (cut) cut->feature = features_[cut->feature];
    return cut;
  }

  // Writes a set's rows from the beginning of `node`, and gives the node their number and draws.
  void place(RowSet set, Node &node, TreeRows &rows) const {
    node.end = node.begin;
    node.n_draws = 0;
    for (; set != 0; set &= set - 1) {
      const int i = std::countr_zero(set);
      rows.set(node.end++, rows_[i], counts_[i], labels_[i]);
      node.n_draws += counts_[i];
    }
  }

 private:
  void load_keys(std::span<const int32_t> rows);
  void load_outputs(size_t n_rows);

  alignas(kCacheLine) ByTwigRow<int32_t> rows_{};
  ByTwigRow<int32_t> counts_{};
  ByTwigRow<int32_t> labels_{};

  const TrainingPlan &plan_;
  FeatureKeys feature_keys_;
  Random random_{0};
  TwigSums sums_{};
  std::vector<uint32_t> features_;
  std::vector<int32_t> gap_keys_;
  Buffer<ByTwigRow<int32_t>> keys_;
  Buffer<TwigChannel> channels_;
  Buffer<ByTwigRow<double>> outputs_;
};

}  // namespace rforest
