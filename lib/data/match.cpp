#include "data/match.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <optional>
#include <string>

#include "runtime/error.hpp"
#include "runtime/labels.hpp"

namespace rforest {
namespace {

std::optional<std::string_view> first_repeat(std::vector<std::string_view> labels) {
  std::ranges::sort(labels);
  const auto repeat = std::ranges::adjacent_find(labels);
  return repeat == labels.end() ? std::nullopt : std::optional(*repeat);
}

std::vector<std::string> names_of(const Table &table) {
  std::vector<std::string> names;
  names.reserve(table.columns.size());
  for (const Column &column : table.columns) names.push_back(column.field().name);
  return names;
}

// Where the model lacks names, columns go by position, but not against the names that it has.
void check_names_in_place(std::span<const std::string_view> wanted, const Table &table,
                          std::string_view role) {
  if (std::ranges::all_of(wanted, &std::string_view::empty)) return;
  const std::vector<std::string> names = names_of(table);
  const LabelIndex index(names);
  for (size_t j = 0; j < wanted.size(); ++j) {
    if (wanted[j].empty() || folded(names[j]) == folded(wanted[j])) continue;
    if (!names[j].empty()) {
      fail(Fault::SchemaMismatch, R"(column {} of {} is "{}", but in the model it is "{}")", j,
           role, names[j], wanted[j]);
    }
    if (const auto position = index.find(wanted[j])) {
      fail(Fault::SchemaMismatch,
           R"("{}" is column {} of {}, but column {} of the model, whose columns lack some )"
           "names and so go by position",
           wanted[j], *position, role, j);
    }
  }
}

std::vector<size_t> locate_by_name(std::span<const std::string_view> wanted, const Table &table,
                                   std::string_view role) {
  const std::vector<std::string> names = names_of(table);
  const LabelIndex index(names);

  std::vector<size_t> positions;
  std::vector<bool> taken(names.size());
  for (const std::string_view name : wanted) {
    const auto position = index.find(name);
    if (!position) {
      fail(Fault::SchemaMismatch, "column \"{}\" is in the model but not in {}", name, role);
    }
    if (index.repeats(names[*position])) {
      fail(Fault::SchemaMismatch, "{} has more than one column named \"{}\"", role, name);
    }
    if (taken[*position]) {
      fail(Fault::SchemaMismatch, R"(column "{}" of {} fits "{}" and another column of the model)",
           names[*position], role, name);
    }
    taken[*position] = true;
    positions.push_back(*position);
  }
  return positions;
}

}  // namespace

void check_distinct_labels(std::span<const Field> fields, std::string_view role) {
  std::vector<std::string_view> names;
  for (size_t j = 0; j < fields.size(); ++j) {
    if (!fields[j].name.empty()) names.emplace_back(fields[j].name);
    const auto levels = fields[j].levels();
    if (const auto level = first_repeat({levels.begin(), levels.end()})) {
      reject("{} of {} has the level \"{}\" twice", describe(fields[j], j), role, *level);
    }
  }
  if (const auto name = first_repeat(names)) {
    reject("{} has more than one column named \"{}\"", role, *name);
  }
}

std::vector<size_t> locate_columns(size_t n_wanted,
                                   const std::function<const Field &(size_t)> &wanted,
                                   const Table &table, std::string_view role) {
  const auto name_of = [](const Column &column) -> std::string_view { return column.field().name; };
  std::vector<std::string_view> names;
  for (size_t j = 0; j < n_wanted; ++j) names.emplace_back(wanted(j).name);

  if (!std::ranges::equal(names, table.columns, {}, {}, name_of)) {
    // An unnamed extra column, such as a file's row numbers, must not turn off matching by name.
    const bool has_names = std::ranges::any_of(
        table.columns, [&](const Column &column) { return !name_of(column).empty(); });
    if (has_names && std::ranges::count(names, "") == 0) return locate_by_name(names, table, role);
    if (table.columns.size() != n_wanted) {
      fail(Fault::SchemaMismatch, "{} has {} columns, but the model has {}{}", role,
           table.columns.size(), n_wanted,
           table.n_rows == n_wanted ? "; are rows and columns swapped?" : "");
    }
    if (has_names) check_names_in_place(names, table, role);
  }
  std::vector<size_t> positions(n_wanted);
  std::iota(positions.begin(), positions.end(), 0);
  return positions;
}

bool check_kind(const Field &wanted, size_t position, const Column &column, size_t n_rows) {
  if (wanted.has_levels() == column.field().has_levels()) return true;
  if (!std::ranges::all_of(column.values(n_rows), [](double cell) { return std::isnan(cell); })) {
    fail(Fault::SchemaMismatch, "{} is {} in the model but {} here", describe(wanted, position),
         kind_name(wanted.kind), kind_name(column.field().kind));
  }
  return false;
}

}  // namespace rforest
