// SHAP values of one tree at a time, for up to kMostLanes rows at once.
//
// Let each feature be known with chance t. A known feature sends a row its own way at a split; an
// unknown one sends it both ways, by the children's weights. A feature's Shapley value is the
// integral, over t from 0 to 1, of what knowing it adds to the expected prediction.
//
// A node's *reach* is the chance of getting there. It has a factor for each feature on the path,
//     f = cover (1 - t) + agree t,
// where `agree` is 1 if the row follows all the path's splits on that feature and otherwise 0.
// Knowing the feature adds reach × slope, with slope = (agree - cover) / f. A node's *yield* is the
// sum of reach × term over the leaves below it. A leaf's slope is the sum of the changes at each
// edge that splits on the feature, so each edge adds the integral of (change of slope) × yield to
// its feature's value. These are polynomials in t, held as their values at the points of a
// quadrature rule. One pass over the tree does it all: reach on the way down and yield on the way
// up.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "analysis/explanation/cell_block.hpp"
#include "analysis/explanation/leaf_shares.hpp"
#include "analysis/explanation/shap_kernels.hpp"
#include "runtime/buffer.hpp"

namespace rforest {

// Keeps its memory from one block of rows to the next.
class TreeShap {
 public:
  // No rule may have more than `most_points`.
  TreeShap(const LeafShares &shares, size_t n_lanes, size_t most_points, Call &call);

  // Begins on some rows of a matched table.
  void start(const Table &x, size_t first_row, size_t n_rows);
  void add_tree(size_t t, const Quadrature &rule);

  // Over the trees added so far.
  double sum(size_t lane, size_t share, size_t feature) const;

 private:
  // The yield of a subtree for one share. Classes that it lacks have none.
  struct Yield {
    size_t share;
    double *curve;
  };

  // A node on the path from the root.
  struct Step {
    uint32_t node;
    uint32_t n_children_done;
    Edge edge;           // from its parent
    LaneSet going_left;  // at a split
    size_t first_yield;
  };

  struct Level {
    Buffer<double> reach;
    Buffer<double> terms;
  };

  void find_weights();
  LaneSet rows_going_left(uint32_t node);
  void enter_child();
  void add_leaf_yields(uint32_t leaf);
  void descend();
  void leave();
  void merge_yields(size_t first_left, size_t first_right);
  double *new_curve();
  size_t offset_of(size_t share, size_t feature) const;

  const LeafShares &shares_;
  const Schema &schema_;
  Call &call_;
  ShapKernels kernels_ = ShapKernels::for_this_cpu();
  size_t most_lanes_;
  size_t most_points_;
  // The later of two classes gets the opposite of the earlier one's values.
  std::vector<bool> is_mirror_;

  CellBlock cells_;
  Buffer<double> sums_;  // by share, feature and lane

  size_t t_ = 0;
  const Tree *tree_ = nullptr;
  CurveShape shape_{};
  std::vector<double> weights_;    // by node
  std::vector<Passage> passages_;  // by feature
  std::vector<Step> path_;
  std::vector<Level> levels_;  // by depth
  std::vector<Yield> yields_;  // of finished subtrees that hang from the path, each by share
  std::vector<Yield> merged_;
  std::vector<Buffer<double>> curves_;
  std::vector<double *> free_curves_;
};

}  // namespace rforest
