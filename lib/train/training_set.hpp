#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "model/forest.hpp"
#include "runtime/call.hpp"

namespace rforest {

// Checked training rows in a model's terms. Borrows the user's cells.
//
// For an unsupervised forest, the real rows are followed by as many synthetic ones, which have each
// column shuffled on its own.
struct TrainingSet {
  // For a new fit. `params` are seeded; `y` is null for an unsupervised forest.
  static TrainingSet prepare(const Params &params, const Table &x, const Table *y, Call &call);

  // The rows that `forest` was fitted on, given again in any column and level order. Throws if they
  // are other rows.
  static TrainingSet recall(const Forest &forest, const Table &x, const Table *y, Call &call);

  size_t n_rows() const { return x.n_rows; }

  // Depends on the values, not on their types or layout, and not on rows of weight 0.
  uint64_t fingerprint(Call &call) const;

  Schema schema;
  Outputs outputs;
  Table x;
  Targets y;
  std::vector<double> weights;    // for every row; 0 means that it is absent
  std::vector<int32_t> groups;    // empty if there are none
  std::vector<uint32_t> present;  // the rows with a weight
};

}  // namespace rforest
