// Takes rows down a tree for all points of a grid at once. A split on one of the grid's features
// divides the points and keeps the rows, and any other divides the rows and keeps the points.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "analysis/explanation/cell_block.hpp"
#include "analysis/explanation/leaf_shares.hpp"

namespace rforest {

// The default is the second axis of a grid that has only one feature.
struct Axis {
  size_t feature = SIZE_MAX;
  std::vector<double> cells = {0};  // ascending, without gaps
};
using Grid = std::array<Axis, 2>;

inline size_t size_of(const Grid &grid) { return grid[0].cells.size() * grid[1].cells.size(); }

// Keeps its memory from one tree to the next.
class GridWalker {
 public:
  GridWalker(const LeafShares &shares, const Grid &grid, Call &call)
      : shares_(shares), schema_(shares.forest().schema), grid_(grid), call_(call) {}

  // `weights` has one for each row of the block.
  void walk(size_t t, const CellBlock &block, std::span<const double> weights);

  // Adds that walk's weighted terms to `sums`, which is by point and then share.
  void add_to(std::span<double> sums) const;

 private:
  struct Stretch {
    uint32_t begin;
    uint32_t end;

    bool empty() const { return begin == end; }
  };

  // The rows and points that reach a node.
  struct Visit {
    uint32_t node;
    Stretch rows;
    std::array<Stretch, 2> stops;
  };

  // A cell of an axis, as the tree sees it.
  struct Stop {
    double position;
    size_t index;
  };

  void order_stops(const Tree &tree, size_t axis);
  void split(const Tree &tree, const Visit &visit, const CellBlock &block);
  uint32_t divide_rows(const Tree &tree, const Split &split, Stretch rows, const double *cells);
  void add_leaf(size_t t, uint32_t leaf, const Visit &visit, std::span<const double> weights);

  const LeafShares &shares_;
  const Schema &schema_;
  const Grid &grid_;
  Call &call_;
  std::array<std::vector<Stop>, 2> stops_;  // by position
  std::vector<uint32_t> rows_;
  std::vector<uint32_t> right_rows_;
  std::vector<Visit> pending_;
  std::vector<double> sums_;  // by share, first stop and second stop
};

}  // namespace rforest
