#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "train/coded_table.hpp"
#include "train/sampler.hpp"
#include "train/training_set.hpp"

namespace rforest {

// All that the trees of one forest share, read-only while they grow. Borrows the set and its codes,
// which several plans may share in turn.
struct TrainingPlan {
  // `params` are seeded. Throws if they do not suit the rows.
  TrainingPlan(const TrainingSet &set, const CodedTable &codes, const Params &params, Call &call);

  uint64_t tree_seed(size_t index) const;

  // Whether there is one output, of classes. Rows are then kept in order of class.
  bool has_class_runs() const { return !class_of_label.empty(); }

  const TrainingSet &set;
  const CodedTable &codes;
  Params params;
  size_t max_features;
  Sampler sampler;

  // The present rows, in the order that a tree starts from.
  std::vector<uint32_t> row_order;
  // Labels number the classes by first appearance, so that the order of y's levels changes no tree.
  std::vector<uint32_t> class_of_label;
  std::vector<size_t> label_ends;  // in row_order

  // By feature, the way that NodeTargets::value must go as it rises. Empty if none is constrained.
  std::vector<int> trends;

 private:
  void order_rows();
  void resolve_trends();
};

}  // namespace rforest
