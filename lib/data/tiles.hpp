#pragma once

#include <cstddef>
#include <functional>

#include "data/table.hpp"

namespace rforest {

// A rectangle of a table's cells, row after row, small enough for the fastest cache.
struct Tile {
  size_t first_row;
  size_t n_rows;
  size_t first_column;
  size_t n_columns;
  const double *cells;

  const double *row(size_t i) const { return cells + i * n_columns; }
};

// Visits each cell of some rows once. Tiles are wide where cells lie by row and tall where they lie
// by column, so that memory is read in long stretches.
void read_tiles(const Table &table, size_t first_row, size_t n_rows,
                const std::function<void(const Tile &)> &visit);

// Writes all the rows, one after another.
void copy_rows(const Table &table, double *out);

// Writes some neighbouring columns, one after another.
void copy_columns(const Table &table, size_t first_column, size_t n_columns, double *out);

}  // namespace rforest
