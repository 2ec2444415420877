#include "support/frame.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <ostream>
#include <stdexcept>

namespace rforest::test {

std::string Series::text(size_t row) const {
  return std::isnan(values.at(row)) ? "" : levels.at(static_cast<size_t>(values[row]));
}

Texts Series::texts() const {
  Texts cells;
  for (size_t row = 0; row < values.size(); ++row) cells.push_back(text(row));
  return cells;
}

Series categorical(std::string name, const Texts &cells, Texts levels) {
  Numbers codes;
  for (const std::string &cell : cells) {
    const auto code = static_cast<size_t>(std::ranges::find(levels, cell) - levels.begin());
    if (!cell.empty() && code == levels.size()) levels.push_back(cell);
    codes.push_back(cell.empty() ? kGap : static_cast<double>(code));
  }
  return {std::move(name), std::move(codes), RF_CATEGORICAL, std::move(levels)};
}

Series coded(std::string name, Numbers codes, size_t n_levels) {
  Texts levels;
  for (size_t level = 0; level < n_levels; ++level) levels.push_back("c" + std::to_string(level));
  return {std::move(name), std::move(codes), RF_CATEGORICAL, std::move(levels)};
}

Texts Frame::names() const {
  Texts all;
  for (const Series &column : columns) all.push_back(column.name);
  return all;
}

const Series &Frame::operator[](const std::string &name) const {
  const auto found = std::ranges::find(columns, name, &Series::name);
  if (found == columns.end()) throw std::out_of_range("no column is named " + name);
  return *found;
}

Numbers Frame::row(size_t row) const {
  Numbers cells;
  for (const Series &column : columns) cells.push_back(column[row]);
  return cells;
}

Numbers Frame::row_major() const {
  Numbers cells;
  for (size_t row = 0; row < n_rows(); ++row) {
    for (const Series &column : columns) cells.push_back(column[row]);
  }
  return cells;
}

Frame Frame::rows(const std::vector<size_t> &chosen) const {
  const auto pick = [&]<class T>(const std::vector<T> &all) {
    std::vector<T> picked;
    if (all.empty()) return picked;
    for (const size_t row : chosen) picked.push_back(all.at(row));
    return picked;
  };
  Frame part{{}, pick(weights), pick(groups)};
  for (const Series &column : columns) {
    part.columns.push_back({column.name, pick(column.values), column.kind, column.levels});
  }
  return part;
}

Frame Frame::rows(size_t first, size_t count) const {
  std::vector<size_t> chosen(count);
  std::iota(chosen.begin(), chosen.end(), first);
  return rows(chosen);
}

bool operator==(const Frame &a, const Frame &b) {
  const auto same_cell = [](double u, double v) {
    return u == v || (std::isnan(u) && std::isnan(v));
  };
  return std::ranges::equal(a.columns, b.columns, [&](const Series &u, const Series &v) {
    return u.name == v.name && u.kind == v.kind && u.levels == v.levels &&
           std::ranges::equal(u.values, v.values, same_cell);
  });
}

std::ostream &operator<<(std::ostream &out, const Frame &frame) {
  for (const Series &column : frame.rows(0, std::min<size_t>(frame.n_rows(), 8)).columns) {
    out << fmt::format("\n  {}: {}", column.name, column.values);
  }
  return out;
}

}  // namespace rforest::test
