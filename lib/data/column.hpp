#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace rforest {

inline constexpr double kMissing = std::numeric_limits<double>::quiet_NaN();

enum class Kind : uint8_t { Numeric = 1, Categorical, Ordered };
enum class CellType : uint8_t { Float64 = 1, Float32, Int32, Int64, UInt8 };

const char *kind_name(Kind kind);
size_t cell_size(CellType type);

using Levels = std::vector<std::string>;

// What a column is, without its cells.
struct Field {
  std::string name;  // may be empty
  Kind kind = Kind::Numeric;
  std::shared_ptr<const Levels> shared_levels = nullptr;

  bool has_levels() const { return kind != Kind::Numeric; }
  std::span<const std::string> levels() const {
    return shared_levels ? *shared_levels : std::span<const std::string>();
  }
  Field named(std::string other_name) const { return {std::move(other_name), kind, shared_levels}; }
};

// For messages: `column "age"`, or `column 3` if it has no name.
std::string describe(const Field &field, size_t position);

// Where a column's cells lie. `owner` is empty if they are borrowed.
struct Cells {
  CellType type = CellType::Float64;
  const void *first = nullptr;
  size_t stride = 1;  // in cells
  std::shared_ptr<const void> owner = nullptr;
};

// The cells of a sparse column that are not 0, by ascending row.
struct Nonzero {
  size_t row;
  double value;
};
using Nonzeros = std::vector<Nonzero>;

// Cells of any type, read as doubles: a level as its index and a gap as NaN. Copies are views.
class Column {
 public:
  Column(Field field, Cells cells) : field_(std::move(field)), cells_(std::move(cells)) {}
  Column(Field field, std::vector<double> values);

  static Column sparse(Field field, Nonzeros cells);

  // A categorical column with a level for each distinct text, in order of appearance.
  static Column of_texts(std::string name, std::span<const std::string> texts);

  const Field &field() const { return field_; }
  const Nonzeros *sparse_cells() const { return sparse_cells_.get(); }
  bool holds_integers() const { return cells_.type >= CellType::Int32; }

  // Throws on a code past the last level and on an int64 that no double holds.
  void read(size_t first_row, size_t n_rows, double *out, size_t out_stride = 1) const;
  double at(size_t row) const;
  std::vector<double> values(size_t n_rows) const;

  // Calls `action(row, value)` on the cells that are not 0, by ascending row.
  template <class Action>
  void for_each_nonzero(size_t first_row, size_t n_rows, const Action &action) const {
    const size_t end = first_row + n_rows;
    if (sparse_cells_) {
      auto cell = std::ranges::lower_bound(*sparse_cells_, first_row, {}, &Nonzero::row);
      for (; cell != sparse_cells_->end() && cell->row < end; ++cell)
        action(cell->row, cell->value);
      return;
    }
    std::array<double, 256> cells;
    for (size_t first = first_row; first < end; first += cells.size()) {
      const size_t count = std::min(cells.size(), end - first);
      read_dense(first, count, cells.data(), 1);
      for (size_t i = 0; i < count; ++i) {
        if (cells[i] != 0) action(first + i, cells[i]);
      }
    }
  }

  // Reads `width` columns, row by row. Each of them must directly follow the one before.
  void read_across(size_t width, size_t first_row, size_t n_rows, double *out,
                   size_t out_stride) const;
  // Starts to fetch some cells, if they lie one after another.
  void prefetch(size_t first_row, size_t n_rows) const;
  // Whether both are numeric and each cell lies right after the one in `left`.
  bool follows(const Column &left) const;

  // The same cells as `field`, with level i read as new_codes[i].
  Column recoded(Field field, std::vector<double> new_codes) const;

 private:
  void read_dense(size_t first_row, size_t n_rows, double *out, size_t out_stride) const;

  Field field_;
  Cells cells_;
  std::shared_ptr<const Nonzeros> sparse_cells_;  // in place of cells_
  std::shared_ptr<const std::vector<double>> new_codes_;
};

}  // namespace rforest
