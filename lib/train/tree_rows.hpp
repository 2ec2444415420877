#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <numeric>
#include <span>
#include <utility>

#include "train/kernels/keys.hpp"
#include "train/training_plan.hpp"

namespace rforest {

// What monotone constraints leave a node free to predict.
struct Bounds {
  double least = -std::numeric_limits<double>::infinity();
  double greatest = std::numeric_limits<double>::infinity();

  double clamp(double value) const { return std::clamp(value, least, greatest); }
};

// A node of a growing tree: a stretch of its rows.
struct Node {
  uint32_t begin;
  uint32_t end;
  uint32_t depth;
  uint32_t n_constant;  // features known to be constant here
  int32_t n_draws;      // of its rows together; not kept up if rows have weights
  Bounds bounds = {};

  uint32_t size() const { return end - begin; }
};

// Distinct rows, each with the number of times that it was drawn and, with class runs, its label.
struct NodeRows {
  std::span<const int32_t> rows;
  const int32_t *counts;
  const int32_t *labels;
  int32_t n_draws;
  Bounds bounds;

  uint32_t size() const { return static_cast<uint32_t>(rows.size()); }
};

// The rows of one tree, arranged so that each node's lie together.
class TreeRows {
 public:
  // Takes the rows of the bag for which `keep()` holds, and returns them as a root.
  template <class Keep>
  Node fill(const TrainingPlan &plan, const Bag &bag, Keep keep) {
    int32_t *rows = rows_.reserve(plan.row_order.size());
    int32_t *counts = counts_.reserve(plan.row_order.size());
    int32_t *labels = labels_.reserve(plan.row_order.size());
    has_labels_ = plan.has_class_runs();
    uint32_t n_rows = 0;
    for (size_t label = 0, i = 0; label < plan.label_ends.size(); ++label) {
      for (const size_t end = plan.label_ends[label]; i < end; ++i) {
        const uint32_t row = plan.row_order[i];
        const uint32_t count = bag[row];
        rows[n_rows] = static_cast<int32_t>(row);
        counts[n_rows] = static_cast<int32_t>(count);
        labels[n_rows] = static_cast<int32_t>(label);
        n_rows += static_cast<uint32_t>(count > 0) & static_cast<uint32_t>(keep());
      }
    }
    return {0, n_rows, 0, 0, std::accumulate(counts, counts + n_rows, 0)};
  }

  NodeRows of(const Node &node) const {
    return {{&rows_[node.begin], node.size()},
            &counts_[node.begin],
            &labels_[node.begin],
            node.n_draws,
            node.bounds};
  }

  // Each side keeps its order, so rows stay ordered by class.
  Sides partition(const Node &node, const int32_t *keys, int32_t cut, const Channel &weight) {
    const std::array columns{&rows_[node.begin], &counts_[node.begin], &labels_[node.begin]};
    return partition_rows(keys, cut, weight, std::span(columns).first(has_labels_ ? 3 : 2),
                          scratch_);
  }

  void set(size_t place, int32_t row, int32_t count, int32_t label) {
    rows_[place] = row;
    counts_[place] = count;
    labels_[place] = label;
  }

 private:
  bool has_labels_ = false;
  Buffer<int32_t> rows_;
  Buffer<int32_t> counts_;
  Buffer<int32_t> labels_;
  Buffer<int32_t> scratch_;
};

}  // namespace rforest
