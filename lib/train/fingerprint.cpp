// A sum of a term for each cell: its bits, times a salt for its column and for its row's place
// among the present rows. A zero in x adds nothing, so a sparse table takes time for its other
// cells alone. The result is saved, so it is part of the model format.
#include <atomic>
#include <bit>
#include <cmath>
#include <unordered_map>

#include "data/tiles.hpp"
#include "runtime/buffer.hpp"
#include "runtime/parallel.hpp"
#include "runtime/random.hpp"
#include "train/training_set.hpp"

namespace rforest {
namespace {

class Salts {
 public:
  Salts(const TrainingSet &set, size_t n_columns) : rows_(set.n_rows()), columns_(n_columns) {
    Random by_row(0);
    for (const uint32_t row : set.present) rows_[row] = by_row.bits() | 1;
    Random by_column(1);
    for (uint64_t &salt : columns_) salt = by_column.bits() << 1;
  }

  bool is_present(size_t row) const { return rows_[row] != 0; }

  uint64_t term(size_t row, size_t column, double value) const {
    const auto bits = std::bit_cast<uint64_t>(std::isnan(value) ? kMissing : value + 0.0);
    return (bits ^ bits >> 32) * (rows_[row] ^ columns_[column]);
  }

 private:
  std::vector<uint64_t> rows_;
  std::vector<uint64_t> columns_;
};

uint64_t sum_of_sparse(const Table &x, const Salts &salts, size_t first_row, size_t n_rows) {
  uint64_t sum = 0;
  for (size_t j = 0; j < x.columns.size(); ++j) {
    x.columns[j].for_each_nonzero(first_row, n_rows, [&](size_t row, double value) {
      if (salts.is_present(row)) sum += salts.term(row, j, value);
    });
  }
  return sum;
}

uint64_t sum_of_dense(const Table &x, const Salts &salts, size_t first_row, size_t n_rows) {
  uint64_t sum = 0;
  read_tiles(x, first_row, n_rows, [&](const Tile &tile) {
    uint64_t part = 0;
    for (size_t i = 0; i < tile.n_rows; ++i) {
      if (!salts.is_present(tile.first_row + i)) continue;
      for (size_t j = 0; j < tile.n_columns; ++j) {
        part += salts.term(tile.first_row + i, tile.first_column + j, tile.row(i)[j]);
      }
    }
    sum += part;
  });
  return sum;
}

// Numbers the groups in order of appearance, since only who shares one matters.
uint64_t sum_of_groups(const TrainingSet &set, const Salts &salts, size_t column) {
  std::unordered_map<int32_t, size_t> numbers;
  uint64_t sum = 0;
  for (const uint32_t row : set.present) {
    const size_t number = numbers.emplace(set.groups[row], numbers.size() + 1).first->second;
    sum += salts.term(row, column, static_cast<double>(number));
  }
  return sum;
}

}  // namespace

uint64_t TrainingSet::fingerprint(Call &call) const {
  const size_t width = schema.size();
  const Salts salts(*this, width + 2 + y.size());
  const bool is_sparse = x.is_sparse();
  const size_t step = is_sparse ? 1 << 16 : std::max<size_t>(64, (1 << 18) / width);

  std::atomic<uint64_t> total = groups.empty() ? 0 : sum_of_groups(*this, salts, width + 1);
  parallel_for(call, "checking", ceil_div(n_rows(), step), [&](size_t task, size_t) {
    const size_t first = task * step;
    const size_t count = std::min(step, n_rows() - first);
    uint64_t sum = (is_sparse ? sum_of_sparse : sum_of_dense)(x, salts, first, count);
    for (size_t row = first; row < first + count; ++row) {
      if (!salts.is_present(row)) continue;
      sum += salts.term(row, width, weights[row]);
      for (size_t o = 0; o < y.size(); ++o) sum += salts.term(row, width + 2 + o, y[o][row]);
    }
    total += sum;
  });
  return total == Forest::kMixedRows ? 1 : total.load();
}

}  // namespace rforest
