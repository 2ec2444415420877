#include "data/tiles.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <vector>

#include "runtime/buffer.hpp"

namespace rforest {
namespace {

constexpr size_t kTileCells = 4096;
constexpr size_t kTallTileRows = 256;

// A run is neighbouring columns whose cells lie side by side. Gives the first column of each, and
// then the end.
std::vector<size_t> run_starts(std::span<const Column> columns) {
  std::vector<size_t> starts;
  for (size_t j = 0; j < columns.size(); ++j) {
    if (j == 0 || j - starts.back() == kTileCells || !columns[j].follows(columns[j - 1])) {
      starts.push_back(j);
    }
  }
  starts.push_back(columns.size());
  return starts;
}

}  // namespace

void read_tiles(const Table &table, size_t first_row, size_t n_rows,
                const std::function<void(const Tile &)> &visit) {
  const std::vector<size_t> starts = run_starts(table.columns);
  alignas(kCacheLine) std::array<double, kTileCells> cells;

  const auto read_runs = [&](std::span<const size_t> bounds, size_t begin, size_t end) {
    const size_t width = bounds.back() - bounds.front();
    for (size_t row = begin; row < end; row += kTileCells / width) {
      const size_t height = std::min(kTileCells / width, end - row);
      for (size_t i = 0; i + 1 < bounds.size(); ++i) {
        // The processor would not foresee the jump to another column.
        if (const size_t ahead = bounds[i] + 2; ahead < table.columns.size()) {
          table.columns[ahead].prefetch(row, height);
        }
        table.columns[bounds[i]].read_across(bounds[i + 1] - bounds[i], row, height,
                                             &cells[bounds[i] - bounds.front()], width);
      }
      visit({row, height, bounds.front(), width, cells.data()});
    }
  };
  for (size_t row = first_row, end = first_row + n_rows; row < end; row += kTallTileRows) {
    // A tile takes one run, and as many more as leave it tall.
    for (auto first = starts.begin(); first + 1 != starts.end();) {
      const auto beyond =
          std::upper_bound(first + 2, starts.end(), *first + kTileCells / kTallTileRows);
      read_runs({first, beyond}, row, std::min(row + kTallTileRows, end));
      first = beyond - 1;
    }
  }
}

void copy_rows(const Table &table, double *out) {
  const size_t width = table.columns.size();
  read_tiles(table, 0, table.n_rows, [&](const Tile &tile) {
    for (size_t i = 0; i < tile.n_rows; ++i) {
      std::copy_n(tile.row(i), tile.n_columns,
                  out + (tile.first_row + i) * width + tile.first_column);
    }
  });
}

// A few rows at a time, since columns may share their cache lines.
void copy_columns(const Table &table, size_t first_column, size_t n_columns, double *out) {
  for (size_t row = 0; row < table.n_rows; row += kTallTileRows) {
    const size_t height = std::min(kTallTileRows, table.n_rows - row);
    for (size_t j = 0; j < n_columns; ++j) {
      table.columns[first_column + j].read(row, height, out + j * table.n_rows + row);
    }
  }
}

}  // namespace rforest
