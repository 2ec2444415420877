#include "predict/key_block.hpp"

#include <algorithm>
#include <atomic>
#include <cmath>

#include "runtime/parallel.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "predict/key_block.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace rforest::HWY_NAMESPACE {

// Returns whether there was a gap.
bool encode_numbers(const Tile &tile, Key *keys, size_t row_step) {
  const size_t width = tile.n_columns;
  Key n_gaps = 0;
  for (size_t i = 0; i < tile.n_rows; ++i, keys += row_step) {
    const double *cells = tile.row(i);
    for (size_t j = 0; j < width; ++j) {
      keys[j] = key_of(cells[j]);
      n_gaps |= keys[j] == kMissingKey ? 1 : 0;
    }
  }
  return n_gaps != 0;
}

}  // namespace rforest::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rforest {

HWY_EXPORT(encode_numbers);

namespace {

Key key_of_cell(const Schema &schema, size_t feature, double cell) {
  const bool is_level = schema.is_categorical(feature) && !std::isnan(cell);
  return is_level ? schema.first_slot(feature) + static_cast<Key>(cell) : key_of(cell);
}

}  // namespace

void KeyBlock::load(const Forest &forest, const Table &x, size_t first_row, size_t n_rows) {
  constexpr size_t kMostDenseFeatures = 256;
  const Schema &schema = forest.schema;
  const bool is_sparse = schema.size() > kMostDenseFeatures && x.is_sparse();
  start(schema, is_sparse ? 0 : n_rows);
  n_rows_ = n_rows;
  table_ = &x;
  first_row_ = first_row;
  if (is_sparse) {
    has_gaps_ = encode_sparse(schema);
  } else {
    has_gaps_ = forest.few_features.empty() ? encode(schema, 0, n_rows) : encode_few(forest);
  }
}

void KeyBlock::load(const Schema &schema, const Table &x, Call &call) {
  constexpr size_t kCellsPerTask = size_t{1} << 18;
  start(schema, x.n_rows);
  table_ = &x;
  first_row_ = 0;
  has_spare_rows_ = false;
  const size_t step = std::max<size_t>(kCellsPerTask / n_features_, 64);
  std::atomic<bool> has_gaps = false;
  parallel_for(call, "reading", ceil_div(n_rows_, step), [&](size_t task, size_t) {
    const size_t first = task * step;
    if (encode(schema, first, std::min(step, n_rows_ - first))) has_gaps = true;
  });
  has_gaps_ = has_gaps;
}

void KeyBlock::load(const Forest &forest, const double *cells, size_t n_rows) {
  start(forest.schema, n_rows);
  table_ = nullptr;
  cells_ = cells;
  has_gaps_ = forest.few_features.empty()
                  ? encode(forest.schema, {0, n_rows, 0, n_features_, cells}, 0)
                  : encode_few(forest);
}

double KeyBlock::value(size_t row, size_t feature) const {
  return table_ != nullptr ? table_->columns[feature].at(first_row_ + row)
                           : cells_[row * n_features_ + feature];
}

void KeyBlock::start(const Schema &schema, size_t n_rows) {
  n_rows_ = n_rows;
  n_features_ = schema.size();
  first_key_ = keys_.reserve(n_rows * width());
  row_step_ = width();
  slot_offsets_.clear();
  categorical_slots_.clear();
  for (const size_t j : schema.features_with_levels()) {
    if (schema.is_categorical(j)) categorical_slots_.push_back(j + 1);
  }
  has_spare_rows_ = !categorical_slots_.empty() && categorical_slots_.size() + width() / 8 <= 64;
  if (has_spare_rows_) spare_rows_.reserve(kWalkSize * width());
}

bool KeyBlock::encode_few(const Forest &forest) {
  has_spare_rows_ = false;
  bool has_gaps = false;
  double *cells = column_.reserve(n_rows_);
  for (size_t row = 0; row < n_rows_; ++row) keys_[row * width()] = 0;
  for (const uint32_t j : forest.few_features) {
    if (table_ != nullptr) table_->columns[j].read(first_row_, n_rows_, cells);
    for (size_t row = 0; row < n_rows_; ++row) {
      const double cell = table_ != nullptr ? cells[row] : value(row, j);
      keys_[row * width() + j + 1] = key_of_cell(forest.schema, j, cell);
      has_gaps |= std::isnan(cell);
    }
  }
  return has_gaps;
}

bool KeyBlock::encode_sparse(const Schema &schema) {
  const auto add_column = [&](Key fill) {
    sparse_keys_.resize(sparse_keys_.size() + n_rows_, fill);
    return sparse_keys_.size() - n_rows_;
  };
  sparse_keys_.clear();
  slot_offsets_ = {add_column(0)};
  const size_t zeros = add_column(key_of(0));
  bool has_gaps = false;
  for (size_t j = 0; j < n_features_; ++j) {
    size_t offset = schema.is_categorical(j) ? add_column(key_of_cell(schema, j, 0)) : zeros;
    table_->columns[j].for_each_nonzero(first_row_, n_rows_, [&](size_t row, double cell) {
      if (offset == zeros) offset = add_column(key_of(0));
      sparse_keys_[offset + row - first_row_] = key_of_cell(schema, j, cell);
      has_gaps |= std::isnan(cell);
    });
    slot_offsets_.push_back(offset);
  }
  first_key_ = sparse_keys_.data();
  row_step_ = 1;
  has_spare_rows_ = false;
  return has_gaps;
}

bool KeyBlock::encode(const Schema &schema, size_t first_row, size_t n_rows) {
  bool has_gaps = false;
  read_tiles(*table_, first_row_ + first_row, n_rows, [&](const Tile &tile) {
    has_gaps |= encode(schema, tile, tile.first_row - first_row_);
  });
  return has_gaps;
}

bool KeyBlock::encode(const Schema &schema, const Tile &tile, size_t first_row) {
  Key *keys = keys_.data() + first_row * width();
  for (size_t i = 0; i < tile.n_rows && tile.first_column == 0; ++i) keys[i * width()] = 0;
  const size_t first_slot = tile.first_column + 1;
  const bool has_gaps = HWY_DYNAMIC_DISPATCH(encode_numbers)(tile, keys + first_slot, width());
  for (auto slot = std::ranges::lower_bound(categorical_slots_, first_slot);
       slot != categorical_slots_.end() && *slot < first_slot + tile.n_columns; ++slot) {
    for (size_t i = 0; i < tile.n_rows; ++i) {
      keys[i * width() + *slot] = key_of_cell(schema, *slot - 1, tile.row(i)[*slot - first_slot]);
    }
  }
  return has_gaps;
}

}  // namespace rforest
#endif
