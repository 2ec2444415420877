// Finding a model's columns in a new table, for x and y alike.
#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <string_view>
#include <vector>

#include "data/table.hpp"

namespace rforest {

// Throws if two columns, or two levels of a column, have one label. `role` is "x" or "y".
void check_distinct_labels(std::span<const Field> fields, std::string_view role);

// The position in `table` of each of `n_wanted` fields: by name if both sides name every column,
// otherwise by position.
std::vector<size_t> locate_columns(size_t n_wanted,
                                   const std::function<const Field &(size_t)> &wanted,
                                   const Table &table, std::string_view role);

// Whether the column is of the wanted kind. If it is not, it must hold nothing but gaps, or this
// throws. Categorical and ordered columns stand in for each other, as both are matched by label.
bool check_kind(const Field &wanted, size_t position, const Column &column, size_t n_rows);

}  // namespace rforest
