#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "data/column.hpp"

namespace rforest {

// Columns of equal length. Copies are views of the same cells.
struct Table {
  size_t n_rows = 0;
  std::vector<Column> columns = {};
  const double *weights = nullptr;  // borrowed, optional
  const int32_t *groups = nullptr;  // borrowed, optional

  // Takes `cells`, which holds a value for each field, row after row.
  static Table of_rows(std::span<const Field> fields, std::vector<double> cells);

  void add(Field field, std::vector<double> values) {
    columns.emplace_back(std::move(field), std::move(values));
  }

  std::vector<Field> fields() const;

  // Whether so few cells are stored that work should follow those and not the table's shape.
  bool is_sparse() const;
  // For work that needs every cell at once. Throws if the table is sparse and too large for that.
  void check_can_be_dense(const char *work) const;

  // A weight for every row, 1 if none were set. Throws on any that is negative or not finite, and
  // if there are rows but all weigh 0.
  std::vector<double> row_weights() const;
};

// The power of two that relative_weights divides by.
double weight_unit(std::span<const double> weights);

// The weights scaled so that their sums and products neither overflow nor vanish.
std::vector<double> relative_weights(std::span<const double> weights);

}  // namespace rforest
