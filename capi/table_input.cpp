#include <algorithm>
#include <array>
#include <bit>
#include <iterator>

#include "data/sparse.hpp"
#include "handles.hpp"
#include "runtime/labels.hpp"
#include "runtime/limits.hpp"

using namespace rforest;
using namespace rforest::capi;

namespace {

static_assert(static_cast<int>(CellType::UInt8) == RF_UINT8 &&
              static_cast<int>(Kind::Ordered) == RF_ORDERED);

std::string column_name(const char *name) {
  return name != nullptr ? checked_utf8(name, "the column name") : std::string();
}

CellType cell_type(int32_t type) {
  if (type < RF_FLOAT64 || type > RF_UINT8) {
    reject("type is {}, but must be one of RF_FLOAT64 to RF_UINT8", type);
  }
  return static_cast<CellType>(type);
}

Cells borrowed_cells(const Table &table, int32_t type, const void *values, const char *name) {
  if (values == nullptr && table.n_rows > 0) reject("{} is NULL", name);
  return {cell_type(type), values};
}

Table &with_room(rf_table *handle, size_t n_columns) {
  Table &table = required(handle, "table").table;
  kColumnLimit.check(n_columns);
  kColumnLimit.check(table.columns.size() + n_columns);
  return table;
}

// Adds a column for each name with `add(columns, field, j)`, or none if any fails.
template <class Add>
void add_columns(Table &table, const char *const *names, size_t n_columns, const Add &add) {
  auto &columns = table.columns;
  const auto n_before = std::ssize(columns);
  columns.reserve(std::bit_ceil(columns.size() + n_columns));
  try {
    for (size_t j = 0; j < n_columns; ++j) {
      add(columns, Field{column_name(names != nullptr ? names[j] : nullptr)}, j);
    }
  } catch (...) {
    columns.erase(columns.begin() + n_before, columns.end());
    throw;
  }
}

// Reading a cell checks it, and a fault is best reported by the call that brought it.
void check_cells(const Column &column, size_t n_rows) {
  std::array<double, 256> cells;
  for (size_t row = 0; row < n_rows; row += cells.size()) {
    column.read(row, std::min(cells.size(), n_rows - row), cells.data());
  }
}

rf_error *add_with_levels(rf_table *handle, Kind kind, const char *name, const int32_t *codes,
                          const char *const *levels, size_t n_levels) {
  return guarded([&] {
    Table &table = with_room(handle, 1);
    kLevelLimit.check(n_levels);
    if (n_levels > 0) required(levels, "levels");
    auto labels = std::make_shared<Levels>();
    labels->reserve(n_levels);
    for (size_t i = 0; i < n_levels; ++i)
      labels->push_back(checked_utf8(required_text(levels[i], "a level"), "the level"));
    Column column({column_name(name), kind, std::move(labels)},
                  borrowed_cells(table, RF_INT32, codes, "codes"));
    check_cells(column, table.n_rows);
    table.columns.push_back(std::move(column));
  });
}

}  // namespace

rf_error *rf_table_create(size_t n_rows, rf_table **out) {
  return returning(out, [&] {
    kRowLimit.check(n_rows);
    return Table{n_rows};
  });
}

rf_error *rf_table_add_numeric(rf_table *table, const char *name, int32_t type,
                               const void *values) {
  return rf_table_add_matrix(table, &name, 1, type, RF_COLUMN_MAJOR, values);
}

rf_error *rf_table_add_matrix(rf_table *table, const char *const *names, size_t n_columns,
                              int32_t type, int32_t layout, const void *values) {
  return guarded([&] {
    Table &target = with_room(table, n_columns);
    const bool by_row = is_row_major(layout);
    if (n_columns == 0) return;
    const Cells matrix = borrowed_cells(target, type, values, "values");
    const size_t step =
        values == nullptr ? 0 : cell_size(matrix.type) * (by_row ? 1 : target.n_rows);
    add_columns(target, names, n_columns, [&](auto &columns, Field &&field, size_t j) {
      const void *first = static_cast<const char *>(values) + j * step;
      columns.emplace_back(std::move(field), Cells{matrix.type, first, by_row ? n_columns : 1});
      if (type == RF_INT64) check_cells(columns.back(), target.n_rows);
    });
  });
}

rf_error *rf_table_add_sparse(rf_table *table, const char *const *names, size_t n_columns,
                              int32_t type, int32_t layout, const int64_t *starts,
                              const int32_t *indices, const void *values) {
  return guarded([&] {
    Table &target = with_room(table, n_columns);
    auto cells = nonzeros_by_column({target.n_rows,
                                     n_columns,
                                     is_row_major(layout),
                                     &required(starts, "starts"),
                                     indices,
                                     {cell_type(type), values}});
    add_columns(target, names, n_columns, [&](auto &columns, Field &&field, size_t j) {
      columns.push_back(Column::sparse(std::move(field), std::move(cells[j])));
    });
  });
}

rf_error *rf_table_add_categorical(rf_table *table, const char *name, const int32_t *codes,
                                   const char *const *levels, size_t n_levels) {
  return add_with_levels(table, Kind::Categorical, name, codes, levels, n_levels);
}

rf_error *rf_table_add_ordered(rf_table *table, const char *name, const int32_t *codes,
                               const char *const *levels, size_t n_levels) {
  return add_with_levels(table, Kind::Ordered, name, codes, levels, n_levels);
}

rf_error *rf_table_set_weights(rf_table *table, const double *weights) {
  return guarded([&] { required(table, "table").table.weights = weights; });
}

rf_error *rf_table_set_groups(rf_table *table, const int32_t *groups) {
  return guarded([&] { required(table, "table").table.groups = groups; });
}

void rf_table_free(rf_table *table) { delete table; }
