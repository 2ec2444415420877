#include "support/generate.hpp"

#include <algorithm>
#include <array>
#include <cfloat>
#include <cmath>

namespace rforest::test {
namespace {

Series cut_into_classes(const Series &numbers, size_t n_classes) {
  Numbers sorted = numbers.values;
  std::ranges::sort(sorted);
  const auto class_of = [&](size_t row) {
    const auto rank = std::ranges::lower_bound(sorted, numbers[row]) - sorted.begin();
    return static_cast<size_t>(rank) * n_classes / sorted.size();
  };
  return coded(numbers.name, tabulate(sorted.size(), class_of), n_classes);
}

}  // namespace

// Irwin and Hall's sum, which needs no libm.
double Dice::normal() {
  double sum = -6;
  for (int i = 0; i < 12; ++i) sum += unit();
  return sum;
}

double Dice::awkward() {
  constexpr std::array kAnchors{
      0.0,    1.0,   0.1,     16777216.0, 1.7e9,           FLT_TRUE_MIN / 2.0,
      1e-300, 1e300, DBL_MAX, kEndless,   double{FLT_MAX}, double{FLT_TRUE_MIN}};
  double value = chance(0.3) ? unit() : kAnchors[below(kAnchors.size())];
  if (chance(0.3)) value = static_cast<float>(value);
  const double towards = chance(0.5) ? kEndless : -kEndless;
  for (size_t n_steps = below(3); n_steps > 0; --n_steps) value = std::nextafter(value, towards);
  return chance(0.5) ? value : -value;
}

Numbers Dice::uniforms(size_t count) {
  return tabulate(count, [&](size_t) { return unit(); });
}

Numbers Dice::integers(size_t count, size_t bound) {
  return tabulate(count, [&](size_t) { return below(bound); });
}

Frame Dice::table(size_t n_rows, size_t n_columns) {
  Frame frame;
  for (size_t j = 0; j < n_columns; ++j) {
    frame.columns.push_back({"x" + std::to_string(j), uniforms(n_rows)});
  }
  return frame;
}

Frame Dice::with_gaps(Frame frame, double share) {
  for (Series &column : frame.columns) {
    for (double &cell : column.values) cell = chance(share) ? kGap : cell;
  }
  return frame;
}

Problem regression_problem(size_t n_rows, size_t n_columns, uint64_t seed) {
  Dice dice(seed);
  const Frame x = dice.table(n_rows, n_columns);
  const auto target = [&](size_t i) { return 2 * x[0][i] + x[1][i] + 0.1 * dice.normal(); };
  return {x, frame_of({"y", tabulate(n_rows, target)})};
}

Problem classification_problem(size_t n_rows, size_t n_columns, size_t n_classes, uint64_t seed) {
  const auto [x, y] = regression_problem(n_rows, n_columns, seed);
  return {x, frame_of(cut_into_classes(y[0], n_classes))};
}

Problem mixed_problem(size_t n_rows, size_t n_classes, size_t n_outputs, uint64_t seed) {
  Dice dice(seed);
  Frame x = dice.table(n_rows, 2);
  x.columns.push_back({"count", dice.integers(n_rows, 7)});
  x.columns.push_back(
      {"colour", dice.integers(n_rows, 4), RF_CATEGORICAL, {"red", "green", "blue", "grey"}});
  x.columns.push_back({"size", dice.integers(n_rows, 3), RF_ORDERED, {"small", "medium", "large"}});

  Frame y;
  for (size_t output = 0; output < n_outputs; ++output) {
    const auto target = [&](size_t i) {
      return 2 * x[output % 2][i] + 0.1 * x[2][i] + (x[3][i] == 1 ? 1 : 0) + 0.3 * x[4][i] +
             0.2 * dice.normal();
    };
    const Series numbers{"y" + std::to_string(output), tabulate(n_rows, target)};
    y.columns.push_back(n_classes == 0 ? numbers : cut_into_classes(numbers, n_classes));
  }
  return {dice.with_gaps(x, 0.08), y};
}

}  // namespace rforest::test
