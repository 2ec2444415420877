// Explanations take many rows down a tree together, so they read x a column at a time.
#pragma once

#include <cmath>
#include <cstddef>
#include <vector>

#include "data/schema.hpp"
#include "model/tree.hpp"

namespace rforest {

// Consecutive rows of a matched table, column by column. Rows past those loaded hold valid cells.
class CellBlock {
 public:
  CellBlock(size_t most_rows, size_t n_columns)
      : most_rows_(most_rows), cells_(most_rows * n_columns) {}

  void load(const Table &x, size_t first_row, size_t n_rows) {
    for (size_t j = 0; j < x.columns.size(); ++j) {
      x.columns[j].read(first_row, n_rows, &cells_[j * most_rows_]);
    }
  }
  const double *column(size_t j) const { return &cells_[j * most_rows_]; }

 private:
  size_t most_rows_;
  std::vector<double> cells_;
};

// The number that a tree compares with its thresholds for a cell of a categorical feature.
inline double position_of(const Schema &schema, const Tree &tree, size_t feature, double level) {
  if (std::isnan(level)) return level;
  return tree.level_position(schema.first_slot(feature) + static_cast<size_t>(level));
}

}  // namespace rforest
