#include "data/tiles.hpp"
#include "handles.hpp"

using namespace rforest;
using namespace rforest::capi;

namespace {

const Field *field_at(const rf_table *table, size_t column) {
  return column < rf_table_n_columns(table) ? &table->table.columns[column].field() : nullptr;
}

void check_room(const double *out, size_t capacity, size_t n_cells) {
  if (capacity < n_cells) reject("capacity is {}, but there are {} cells", capacity, n_cells);
  if (n_cells > 0) required(out, "out");
}

}  // namespace

size_t rf_table_n_rows(const rf_table *table) { return table != nullptr ? table->table.n_rows : 0; }

size_t rf_table_n_columns(const rf_table *table) {
  return table != nullptr ? table->table.columns.size() : 0;
}

const char *rf_table_column_name(const rf_table *table, size_t column) {
  const Field *field = field_at(table, column);
  return field != nullptr ? field->name.c_str() : nullptr;
}

int32_t rf_table_column_kind(const rf_table *table, size_t column) {
  const Field *field = field_at(table, column);
  return field != nullptr ? static_cast<int32_t>(field->kind) : 0;
}

size_t rf_table_n_levels(const rf_table *table, size_t column) {
  const Field *field = field_at(table, column);
  return field != nullptr ? field->levels().size() : 0;
}

const char *rf_table_level(const rf_table *table, size_t column, size_t level) {
  if (level >= rf_table_n_levels(table, column)) return nullptr;
  return table->table.columns[column].field().levels()[level].c_str();
}

rf_error *rf_table_copy(const rf_table *table, int32_t layout, double *out, size_t capacity) {
  return guarded([&] {
    const Table &source = table_of(table, "table");
    const size_t width = source.columns.size();
    const bool by_row = is_row_major(layout);
    check_room(out, capacity, source.n_rows * width);
    if (by_row) return copy_rows(source, out);
    copy_columns(source, 0, width, out);
  });
}

rf_error *rf_table_copy_column(const rf_table *table, size_t column, double *out, size_t capacity) {
  return guarded([&] {
    const Table &source = table_of(table, "table");
    if (column >= source.columns.size()) {
      reject("there is no column {}: the table has {} columns", column, source.columns.size());
    }
    check_room(out, capacity, source.n_rows);
    source.columns[column].read(0, source.n_rows, out);
  });
}
