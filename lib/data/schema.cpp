#include "data/schema.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "data/match.hpp"
#include "runtime/limits.hpp"

namespace rforest {
namespace {

// Rows of weight 0 are skipped, if there are weights.
std::vector<uint32_t> count_levels(const Column &column, size_t n_rows, const double *weights) {
  std::vector<uint32_t> counts(column.field().levels().size());
  const std::vector<double> codes = column.values(n_rows);
  for (size_t row = 0; row < n_rows; ++row) {
    if (std::isnan(codes[row]) || (weights != nullptr && weights[row] == 0)) continue;
    ++counts[static_cast<size_t>(codes[row])];
  }
  return counts;
}

double median_level(std::span<const uint32_t> level_rows) {
  const size_t n_rows = std::accumulate(level_rows.begin(), level_rows.end(), size_t{0});
  size_t n_so_far = 0;
  for (size_t level = 0; level < level_rows.size(); ++level) {
    n_so_far += level_rows[level];
    if (2 * n_so_far >= n_rows) return static_cast<double>(level);
  }
  return kMissing;
}

// `"d" (3 rows), "e" (1 row)`, or nothing if no row has one of the levels.
std::string list_levels(const Column &column, const Table &x, std::span<const size_t> levels) {
  constexpr size_t kMostListed = 5;
  const std::vector<uint32_t> counts = count_levels(column, x.n_rows, x.weights);
  std::string list;
  size_t n_found = 0;
  for (const size_t level : levels) {
    if (counts[level] == 0 || ++n_found > kMostListed) continue;
    list +=
        fmt::format("{}\"{}\" ({} {})", list.empty() ? "" : ", ", column.field().levels()[level],
                    counts[level], counts[level] == 1 ? "row" : "rows");
  }
  if (n_found > kMostListed) list += fmt::format(" and {} more", n_found - kMostListed);
  return list;
}

}  // namespace

Schema::Schema(std::vector<Feature> features)
    : features_(std::move(features)), level_indexes_(size()), first_slot_(size()) {
  kColumnLimit.check(size());
  for (size_t j = 0; j < size(); ++j) {
    if (field(j).has_levels()) features_with_levels_.push_back(j);
    if (field(j).kind != Kind::Categorical) continue;
    first_slot_[j] = static_cast<uint32_t>(n_level_slots_);
    n_level_slots_ += field(j).levels().size() + 1;
    kLevelLimit.check(n_level_slots_ - 1);
  }
  check_distinct_labels(fields(), "x");
  for (const size_t j : features_with_levels_) level_indexes_[j] = LabelIndex(field(j).levels());
}

Schema Schema::of(const Table &x, std::span<const double> row_weights) {
  std::vector<Feature> features;
  for (const Column &column : x.columns) {
    Feature &feature = features.emplace_back(Feature{column.field(), {}});
    if (!feature.field.has_levels()) continue;
    feature.level_rows = count_levels(column, x.n_rows, row_weights.data());
  }
  return Schema(std::move(features));
}

std::vector<Field> Schema::fields() const {
  std::vector<Field> result;
  result.reserve(size());
  for (const Feature &feature : features_) result.push_back(feature.field);
  return result;
}

std::string Schema::display_name(size_t j) const {
  return field(j).name.empty() ? fmt::format("x{}", j) : field(j).name;
}

Table Schema::match(const Table &x, UnseenLevels unseen, Call &call) const {
  const auto wanted = [&](size_t j) -> const Field & { return field(j); };
  const std::vector<size_t> positions = locate_columns(size(), wanted, x, "x");

  Table matched{x.n_rows, {}, x.weights, x.groups};
  matched.columns.reserve(size());
  for (size_t j = 0; j < size(); ++j) {
    const Column &column = x.columns[positions[j]];
    if (!check_kind(field(j), j, column, x.n_rows)) {
      matched.columns.emplace_back(field(j), Cells{CellType::Float64, &kMissing, 0});
    } else if (field(j).has_levels()) {
      matched.columns.push_back(match_levels(j, column, x, unseen, call));
    } else {
      matched.columns.push_back(column);
    }
  }
  return matched;
}

bool Schema::is_matched(const Table &x) const {
  if (!features_with_levels_.empty() || x.columns.empty()) return false;
  const bool is_named = !x.columns.front().field().name.empty();
  return std::ranges::equal(x.columns, features_, [&](const Column &given, const Feature &wanted) {
    const Field &field = given.field();
    return !field.has_levels() && (is_named ? field.name == wanted.field.name : field.name.empty());
  });
}

Column Schema::match_levels(size_t j, const Column &column, const Table &x, UnseenLevels unseen,
                            Call &call) const {
  const auto known = field(j).levels();
  const auto given = column.field().levels();
  const auto &level_rows = features_[j].level_rows;
  const double neutral =
      is_categorical(j) ? static_cast<double>(known.size()) : median_level(level_rows);

  std::vector<double> codes(given.size(), neutral);
  std::vector<size_t> unseen_levels;
  for (size_t i = 0; i < given.size(); ++i) {
    const bool in_place = i < known.size() && known[i] == given[i];
    const auto level = in_place ? i : level_indexes_[j].find(given[i]);
    if (level) codes[i] = static_cast<double>(*level);
    // An ordered level has its place even if no training row had it.
    if (!level || (is_categorical(j) && level_rows[*level] == 0)) unseen_levels.push_back(i);
  }

  const std::string list = unseen_levels.empty() ? "" : list_levels(column, x, unseen_levels);
  if (!list.empty()) {
    const auto message =
        fmt::format("{} has levels that no training row had: {}", describe(field(j), j), list);
    if (unseen == UnseenLevels::Error) throw Error(Fault::SchemaMismatch, message);
    call.warn(message + "; they count as neutral");
  }
  return column.recoded(field(j), std::move(codes));
}

}  // namespace rforest
