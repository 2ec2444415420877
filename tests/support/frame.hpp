// Tables as plain values, for tests to build, pass to the C API and look into.
#pragma once

#include <rforest.h>

#include <cstddef>
#include <cstdint>
#include <iosfwd>
#include <limits>
#include <string>
#include <vector>

namespace rforest::test {

using Numbers = std::vector<double>;
using Texts = std::vector<std::string>;

inline constexpr double kGap = std::numeric_limits<double>::quiet_NaN();
inline constexpr double kEndless = std::numeric_limits<double>::infinity();

// A column. Levels are held as their indices, missing cells as NaN.
struct Series {
  std::string name;
  Numbers values;
  int32_t kind = RF_NUMERIC;
  Texts levels = {};
  bool sparse = false;  // lent to the library in compressed form

  double operator[](size_t row) const { return values.at(row); }
  std::string text(size_t row) const;  // "" if missing
  Texts texts() const;
};

// "" is missing. Without `levels`, they come in order of first appearance.
Series categorical(std::string name, const Texts &cells, Texts levels = {});
// The levels are "c0", "c1"...
Series coded(std::string name, Numbers codes, size_t n_levels);

struct Frame {
  std::vector<Series> columns;
  Numbers weights = {};
  std::vector<int32_t> groups = {};

  size_t n_rows() const { return columns.empty() ? 0 : columns.front().values.size(); }
  Texts names() const;
  const Series &operator[](size_t column) const { return columns.at(column); }
  const Series &operator[](const std::string &name) const;
  Numbers row(size_t row) const;
  Numbers row_major() const;
  Frame rows(const std::vector<size_t> &chosen) const;
  Frame rows(size_t first, size_t count) const;
};

inline Frame frame_of(Series column) { return {.columns = {std::move(column)}}; }

// Equal names, kinds, levels and cells; a missing cell equals another.
bool operator==(const Frame &a, const Frame &b);
std::ostream &operator<<(std::ostream &out, const Frame &frame);

}  // namespace rforest::test
