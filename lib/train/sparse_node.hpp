#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "train/kernels/cut.hpp"
#include "train/training_plan.hpp"

namespace rforest {

// One node of a sparse table, one feature at a time, in time that follows the cells that are not 0.
class SparseNode {
 public:
  explicit SparseNode(const TrainingPlan &plan);

  void move_to(std::span<const int32_t> rows);

  // Turns to a feature. Returns false if it is 0 throughout the node.
  bool select(uint32_t feature);

  // Writes the feature's code for each row.
  void expand(int32_t *codes) const;

  // The node with all rows where the feature is 0 added up into one, which changes no cut's sums.
  // Writes a code for each row of the result.
  const NodeSums &condense(const NodeSums &sums, int32_t *codes);

 private:
  struct Cell {
    uint32_t place;  // in the node
    int32_t code;
  };
  struct Link {
    Cell cell;
    uint32_t feature;
    size_t next;
  };
  static constexpr size_t kEnd = SIZE_MAX;

  const TrainingPlan &plan_;
  const SparseCodes &codes_;
  std::span<const int32_t> rows_;

  // A large node finds its cells in the feature's column; a small one lists those of all its rows.
  bool is_listed_ = false;
  std::vector<uint32_t> places_;  // by row; stale for those of other nodes
  std::vector<size_t> heads_;     // by feature
  std::vector<Link> links_;

  int32_t zero_code_ = 0;
  Buffer<Cell> cell_buffer_;
  std::span<const Cell> cells_;
  NodeSums condensed_{};
  std::vector<Channel> channels_;
  Buffer<int32_t> amounts_;
};

}  // namespace rforest
