#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "data/column.hpp"

namespace rforest {

// A matrix in CSR or CSC form, borrowed. Each of its lines, a row or a column, has the entries from
// starts[line] up to starts[line + 1].
struct CompressedMatrix {
  size_t n_rows;
  size_t n_columns;
  bool by_row;
  const int64_t *starts;
  const int32_t *indices;
  Cells values;
};

// Copies each column's entries. Throws if the matrix is malformed.
std::vector<Nonzeros> nonzeros_by_column(const CompressedMatrix &matrix);

}  // namespace rforest
