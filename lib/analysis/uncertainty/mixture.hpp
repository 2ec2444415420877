#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "model/leaf_values.hpp"

namespace rforest {

// The distribution of y over some leaves, each of which weighs 1. Keeps its memory when cleared.
class Mixture {
 public:
  explicit Mixture(size_t most_leaves) : lone_values_(most_leaves) {}

  void clear() { leaves_.clear(); }
  // Borrows `values`. If there are none, the leaf holds only `mean`.
  void add_leaf(std::span<const LeafValue> values, double mean) {
    LeafValue &lone = lone_values_[leaves_.size()] = {mean, 1};
    leaves_.push_back(values.empty() ? std::span(&lone, 1) : values);
  }

  // For each probability, the least value with at least that share of the weight at or below it.
  void write_quantiles(std::span<const double> probabilities, double *out);

 private:
  // The part of a leaf's values that may still hold a quantile.
  struct Range {
    std::span<const LeafValue> values;
    size_t begin;
    size_t end;
    size_t cut = 0;
  };

  void pool();
  double look_up(double needed) const;
  double search(double needed);

  std::vector<LeafValue> lone_values_;
  std::vector<std::span<const LeafValue>> leaves_;
  std::vector<LeafValue> pooled_;
  std::vector<Range> ranges_;
};

}  // namespace rforest
