#include "fuzz/odd_table.hpp"

#include <array>
#include <cfloat>
#include <cmath>

#include "fuzz/promises.hpp"
#include "support/generate.hpp"

namespace rforest::test {
namespace {

constexpr std::array kNames{"a", "b", "c", "d", "e", "f", "g", "h", "A", " b", "", "\"\\\né"};

// The fuzzer picks a style and a seed for a whole array, which keeps its inputs short.
enum class Style : uint8_t { Bits, Few, Spread, Constant, Gappy, Awkward, Tiny, Huge, Gaps };

double cell_of(Style style, Dice &dice) {
  switch (style) {
    case Style::Bits:
      return double(dice.below(2));
    case Style::Few:
      return double(dice.below(4)) - 1;
    case Style::Spread:
      return 100 * dice.normal();
    case Style::Constant:
      return 1;
    case Style::Gappy:
      return dice.chance(0.4) ? kGap : double(dice.below(9));
    case Style::Awkward:
      return dice.awkward();
    case Style::Tiny:
      return double(dice.below(4)) * DBL_TRUE_MIN;
    case Style::Huge:
      return (2 * dice.unit() - 1) * 1e140;
    case Style::Gaps:
      break;
  }
  return kGap;
}

Style any_style(Choices &choices) { return Style(choices.up_to(size_t(Style::Gaps))); }

template <class T>
T narrowed(double cell) {
  using Limits = std::numeric_limits<T>;
  if constexpr (Limits::is_integer) {
    if (std::isnan(cell) || cell <= double(Limits::min())) return Limits::min();
    if (cell >= double(Limits::max())) return Limits::max();
  }
  return static_cast<T>(cell);
}

}  // namespace

OddTable::OddTable(Choices &choices, size_t n_rows, Role role)
    : choices_(choices), n_rows_(n_rows), role_(role), table_(empty_table(n_rows)) {
  const bool is_x = role == Role::Features;
  for (size_t n_left = 1 + choices.up_to(is_x ? 3 : 0) + (choices.one_in(5) ? 1 : 0); n_left > 0;
       --n_left) {
    if (role != Role::Numbers && choices.one_in(2)) {
      add_levels();
    } else if (choices.one_in(3)) {
      add_sparse();
    } else {
      add_matrix();
    }
  }
  if (is_x) add_weights_and_groups();
}

template <class T, class Make>
T *OddTable::array(size_t count, const Make &make) {
  const auto items = std::make_shared<std::vector<T>>(count);
  for (size_t i = 0; i < count; ++i) (*items)[i] = narrowed<T>(static_cast<double>(make(i)));
  arrays_.push_back(items);
  return items->data();
}

const void *OddTable::numbers(int32_t type, size_t count) {
  const Style style = any_style(choices_);
  Dice dice(choices_.up_to(255));
  const auto cell = [&](size_t) { return cell_of(style, dice); };
  if (type == RF_FLOAT32) return array<float>(count, cell);
  if (type == RF_INT32) return array<int32_t>(count, cell);
  if (type == RF_INT64) return array<int64_t>(count, cell);
  if (type == RF_UINT8) return array<uint8_t>(count, cell);
  return array<double>(count, cell);
}

std::vector<const char *> OddTable::next_names(size_t count) {
  const size_t first = rf_table_n_columns(table_);
  std::vector<const char *> names;
  for (size_t j = first; j < first + count; ++j) {
    names.push_back(j < kNames.size() ? kNames.at(j) : nullptr);
  }
  if (choices_.one_in(32)) names.back() = choices_.PickValueInArray(kNames);
  return names;
}

void OddTable::add_matrix() {
  const size_t n_columns = role_ == Role::Features ? 1 + choices_.up_to(2) : 1;
  const auto type = choices_.among({RF_FLOAT64, RF_FLOAT32, RF_INT32, RF_INT64, RF_UINT8});
  const auto layout = choices_.among({RF_ROW_MAJOR, RF_COLUMN_MAJOR});
  const void *values = numbers(type, n_rows_ * n_columns);
  succeeds(
      rf_table_add_matrix(table_, next_names(n_columns).data(), n_columns, type, layout, values));
}

void OddTable::add_sparse() {
  const size_t n_columns = role_ == Role::Features ? choices_.among({1, 3, 20}) : 1;
  const auto type = choices_.among({RF_FLOAT64, RF_FLOAT32, RF_INT32, RF_INT64, RF_UINT8});
  const auto layout = choices_.among({RF_ROW_MAJOR, RF_COLUMN_MAJOR});
  const auto [n_lines, length] =
      layout == RF_ROW_MAJOR ? std::pair(n_rows_, n_columns) : std::pair(n_columns, n_rows_);
  const double density = choices_.among({0.05, 0.0, 0.3, 1.0});
  Dice dice(choices_.up_to(255));
  std::vector<int64_t> starts{0};
  std::vector<int32_t> indices;
  for (size_t line = 0; line < n_lines; ++line) {
    for (size_t i = length; i-- > 0;) {
      if (dice.chance(density)) indices.push_back(int32_t(i));
    }
    starts.push_back(std::ssize(indices));
  }
  if (!indices.empty() && choices_.one_in(16)) indices.back() = choices_.among({0, -1, 20, 999});
  if (choices_.one_in(32)) starts[choices_.up_to(n_lines)] = -1;
  indices.shrink_to_fit();
  starts.shrink_to_fit();
  const void *values = numbers(type, indices.size());
  succeeds(rf_table_add_sparse(table_, next_names(n_columns).data(), n_columns, type, layout,
                               starts.data(), indices.data(), values));
}

void OddTable::add_levels() {
  const size_t n_levels = choices_.among({2, 3, 1, 0, 8, 12});
  const size_t n_used = choices_.one_in(4) ? choices_.up_to(n_levels + 1) : n_levels;
  const double gaps = choices_.one_in(role_ == Role::Features ? 2 : 16) ? 0.2 : 0;
  Dice dice(choices_.up_to(255));
  const int32_t *codes = array<int32_t>(n_rows_, [&](size_t) {
    return n_used == 0 || dice.chance(gaps) ? kGap : double(dice.below(n_used));
  });
  const auto add = choices_.one_in(3) ? rf_table_add_ordered : rf_table_add_categorical;
  succeeds(add(table_, next_names(1).front(), codes, kNames.data(), n_levels));
}

void OddTable::add_weights_and_groups() {
  if (choices_.one_in(3)) {
    const Style style = any_style(choices_);
    Dice dice(choices_.up_to(255));
    const auto weight = [&](size_t) {
      const double size = std::abs(cell_of(style, dice));
      return style == Style::Awkward ? std::min(size, DBL_MAX) : size;
    };
    must(rf_table_set_weights(table_, array<double>(n_rows_, weight)));
  }
  if (choices_.one_in(4)) {
    must(rf_table_set_groups(table_, static_cast<const int32_t *>(numbers(RF_INT32, n_rows_))));
  }
}

}  // namespace rforest::test
