#include "data/column.hpp"

#include <cmath>
#include <string_view>
#include <type_traits>
#include <unordered_map>

#include "runtime/buffer.hpp"
#include "runtime/error.hpp"

namespace rforest {
namespace {

// Calls `action` with the cells as a pointer of their own type.
template <class Action>
auto with_type(CellType type, const void *cells, const Action &action) {
  switch (type) {
    case CellType::Float32:
      return action(static_cast<const float *>(cells));
    case CellType::Int32:
      return action(static_cast<const int32_t *>(cells));
    case CellType::Int64:
      return action(static_cast<const int64_t *>(cells));
    case CellType::UInt8:
      return action(static_cast<const uint8_t *>(cells));
    default:
      return action(static_cast<const double *>(cells));
  }
}

template <class Cell>
double to_number(Cell cell, const Field &field) {
  const auto number = static_cast<double>(cell);
  if constexpr (std::is_same_v<Cell, int64_t>) {
    if (number == 0x1p63 || static_cast<int64_t>(number) != cell) {
      reject("column \"{}\" holds {}, which no double holds exactly; subtract an offset from it",
             field.name, cell);
    }
  }
  if constexpr (std::is_integral_v<Cell> && std::is_signed_v<Cell>) {
    return cell == std::numeric_limits<Cell>::min() ? kMissing : number;
  }
  return number;
}

}  // namespace

const char *kind_name(Kind kind) {
  if (kind == Kind::Numeric) return "numeric";
  return kind == Kind::Ordered ? "ordered" : "categorical";
}

size_t cell_size(CellType type) {
  return with_type(type, nullptr, [](const auto *cells) { return sizeof(*cells); });
}

std::string describe(const Field &field, size_t position) {
  return field.name.empty() ? fmt::format("column {}", position)
                            : fmt::format("column \"{}\"", field.name);
}

Column::Column(Field field, std::vector<double> values) : field_(std::move(field)) {
  const auto owner = std::make_shared<const std::vector<double>>(std::move(values));
  cells_ = {CellType::Float64, owner->data(), 1, owner};
}

Column Column::sparse(Field field, Nonzeros cells) {
  Column column(std::move(field), Cells{});
  column.sparse_cells_ = std::make_shared<const Nonzeros>(std::move(cells));
  return column;
}

Column Column::of_texts(std::string name, std::span<const std::string> texts) {
  auto levels = std::make_shared<Levels>();
  std::unordered_map<std::string_view, size_t> code_of;
  std::vector<double> codes;
  for (const std::string &text : texts) {
    const auto [entry, is_new] = code_of.emplace(text, levels->size());
    if (is_new) levels->push_back(text);
    codes.push_back(static_cast<double>(entry->second));
  }
  return {{std::move(name), Kind::Categorical, levels}, std::move(codes)};
}

void Column::read(size_t first_row, size_t n_rows, double *out, size_t out_stride) const {
  if (!sparse_cells_) return read_dense(first_row, n_rows, out, out_stride);
  for (size_t i = 0; i < n_rows; ++i) out[i * out_stride] = 0;
  for_each_nonzero(first_row, n_rows,
                   [&](size_t row, double value) { out[(row - first_row) * out_stride] = value; });
}

void Column::read_dense(size_t first_row, size_t n_rows, double *out, size_t out_stride) const {
  with_type(cells_.type, cells_.first, [&, stride = cells_.stride](const auto *cells) {
    for (size_t i = 0; i < n_rows; ++i) {
      out[i * out_stride] = to_number(cells[(first_row + i) * stride], field_);
    }
  });
  if (!field_.has_levels() && !new_codes_) return;

  const size_t n_levels = new_codes_ ? new_codes_->size() : field_.levels().size();
  for (size_t i = 0; i < n_rows; ++i) {
    double &code = out[i * out_stride];
    if (code >= static_cast<double>(n_levels)) {
      reject("column \"{}\" has code {} in row {}, but only {} levels; codes count from 0",
             field_.name, code, first_row + i, n_levels);
    }
    if (!(code >= 0)) {
      code = kMissing;
    } else if (new_codes_) {
      code = (*new_codes_)[static_cast<size_t>(code)];
    }
  }
}

double Column::at(size_t row) const {
  double value = 0;
  read(row, 1, &value);
  return value;
}

std::vector<double> Column::values(size_t n_rows) const {
  std::vector<double> result(n_rows);
  read(0, n_rows, result.data());
  return result;
}

void Column::read_across(size_t width, size_t first_row, size_t n_rows, double *out,
                         size_t out_stride) const {
  if (width == 1) return read(first_row, n_rows, out, out_stride);
  with_type(cells_.type, cells_.first, [&](const auto *cells) {
    for (size_t i = 0; i < n_rows; ++i) {
      const auto *row = cells + (first_row + i) * cells_.stride;
      for (size_t j = 0; j < width; ++j) out[i * out_stride + j] = to_number(row[j], field_);
    }
  });
}

void Column::prefetch(size_t first_row, size_t n_rows) const {
  if (cells_.first == nullptr || cells_.stride != 1) return;
  const size_t size = cell_size(cells_.type);
  const char *first = static_cast<const char *>(cells_.first) + first_row * size;
  for (size_t i = 0; i < n_rows * size; i += kCacheLine) __builtin_prefetch(first + i, 0, 2);
}

bool Column::follows(const Column &left) const {
  const auto is_plain = [](const Column &c) { return !c.field_.has_levels() && !c.new_codes_; };
  const auto address = [](const Column &c) { return reinterpret_cast<uintptr_t>(c.cells_.first); };
  return cells_.stride > 1 && cells_.stride == left.cells_.stride &&
         cells_.type == left.cells_.type &&
         address(*this) == address(left) + cell_size(cells_.type) && is_plain(*this) &&
         is_plain(left);
}

Column Column::recoded(Field field, std::vector<double> new_codes) const {
  if (new_codes_) fail(Fault::Internal, "column \"{}\" was already matched", field_.name);
  Column result(std::move(field), cells_);
  result.new_codes_ = std::make_shared<const std::vector<double>>(std::move(new_codes));
  return result;
}

}  // namespace rforest
