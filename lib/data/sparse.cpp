#include "data/sparse.hpp"

#include <algorithm>

#include "runtime/error.hpp"

namespace rforest {
namespace {

// Calls `action(row, column, entry)` for each entry.
template <class Action>
void for_each_entry(const CompressedMatrix &matrix, const Action &action) {
  const bool by_row = matrix.by_row;
  const size_t n_lines = by_row ? matrix.n_rows : matrix.n_columns;
  const size_t n_indices = by_row ? matrix.n_columns : matrix.n_rows;
  for (size_t line = 0; line < n_lines; ++line) {
    for (int64_t entry = matrix.starts[line]; entry < matrix.starts[line + 1]; ++entry) {
      const auto index = static_cast<size_t>(matrix.indices[entry]);
      if (index >= n_indices) {
        reject("indices[{}] is {}, but there are {} {}, counted from 0", entry,
               matrix.indices[entry], n_indices, by_row ? "columns" : "rows");
      }
      action(by_row ? line : index, by_row ? index : line, static_cast<size_t>(entry));
    }
  }
}

void check_starts(const CompressedMatrix &matrix) {
  const size_t n_lines = matrix.by_row ? matrix.n_rows : matrix.n_columns;
  const int64_t *starts = matrix.starts;
  if (starts[0] < 0) reject("starts[0] is {}, but must be at least 0", starts[0]);
  for (size_t line = 0; line < n_lines; ++line) {
    if (starts[line] <= starts[line + 1]) continue;
    reject("starts must never fall, but starts[{}] is {} after {}", line + 1, starts[line + 1],
           starts[line]);
  }
  if (starts[n_lines] == starts[0]) return;
  if (matrix.indices == nullptr) reject("indices is NULL");
  if (matrix.values.first == nullptr) reject("values is NULL");
}

}  // namespace

std::vector<Nonzeros> nonzeros_by_column(const CompressedMatrix &matrix) {
  check_starts(matrix);
  std::vector<size_t> sizes(matrix.n_columns);
  for_each_entry(matrix, [&](size_t, size_t column, size_t) { ++sizes[column]; });
  std::vector<Nonzeros> columns(matrix.n_columns);
  for (size_t j = 0; j < columns.size(); ++j) columns[j].reserve(sizes[j]);
  const Column values({"values"}, matrix.values);
  for_each_entry(matrix, [&](size_t row, size_t column, size_t entry) {
    columns[column].push_back({row, values.at(entry)});
  });

  for (size_t j = 0; j < columns.size(); ++j) {
    Nonzeros &cells = columns[j];
    if (!std::ranges::is_sorted(cells, {}, &Nonzero::row))
      std::ranges::sort(cells, {}, &Nonzero::row);
    const auto twice = std::ranges::adjacent_find(cells, {}, &Nonzero::row);
    if (twice != cells.end())
      reject("row {} has two entries for column {}; add them up first", twice->row, j);
    std::erase_if(cells, [](const Nonzero &cell) { return cell.value == 0; });
  }
  return columns;
}

}  // namespace rforest
