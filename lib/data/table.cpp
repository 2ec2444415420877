#include "data/table.hpp"

#include <algorithm>
#include <cmath>
#include <memory>

#include "runtime/error.hpp"

namespace rforest {

Table Table::of_rows(std::span<const Field> fields, std::vector<double> cells) {
  const auto owner = std::make_shared<const std::vector<double>>(std::move(cells));
  Table table{fields.empty() ? 0 : owner->size() / fields.size()};
  table.columns.reserve(fields.size());
  for (size_t j = 0; j < fields.size(); ++j) {
    const double *first = owner->empty() ? nullptr : owner->data() + j;
    table.columns.emplace_back(fields[j], Cells{CellType::Float64, first, fields.size(), owner});
  }
  return table;
}

std::vector<Field> Table::fields() const {
  std::vector<Field> result;
  result.reserve(columns.size());
  for (const Column &column : columns) result.push_back(column.field());
  return result;
}

bool Table::is_sparse() const {
  size_t n_stored = 0;
  for (const Column &column : columns) {
    n_stored += column.sparse_cells() != nullptr ? column.sparse_cells()->size() : n_rows;
    if (n_stored * 8 >= n_rows * columns.size()) return false;
  }
  return !columns.empty();
}

void Table::check_can_be_dense(const char *work) const {
  constexpr size_t kMostCells = 100'000'000;
  if (n_rows * columns.size() <= kMostCells || !is_sparse()) return;
  fail(Fault::LimitExceeded,
       "{} needs x in dense form, which would be {} cells, but for a sparse x the limit is {}",
       work, n_rows * columns.size(), kMostCells);
}

std::vector<double> Table::row_weights() const {
  std::vector<double> result(n_rows, 1);
  if (weights == nullptr) return result;
  for (size_t row = 0; row < n_rows; ++row) {
    if (!std::isfinite(weights[row]) || weights[row] < 0) {
      reject("the weight of row {} is {}, but must be finite and at least 0", row, weights[row]);
    }
    result[row] = weights[row];
  }
  if (n_rows > 0 && std::ranges::max(result) == 0) reject("every row has weight 0");
  return result;
}

double weight_unit(std::span<const double> weights) {
  return weights.empty() ? 1 : std::ldexp(1, std::ilogb(std::ranges::max(weights)));
}

std::vector<double> relative_weights(std::span<const double> weights) {
  const double unit = weight_unit(weights);
  std::vector<double> result(weights.begin(), weights.end());
  // The floor keeps a row with any weight present.
  for (double &weight : result) weight = weight > 0 ? std::max(weight / unit, 1e-100) : 0;
  return result;
}

}  // namespace rforest
