#include "predict/key_block.hpp"

#include <cmath>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "predict/key_block.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace rforest::HWY_NAMESPACE {

// Returns whether there was a gap.
bool encode_numbers(const double *cells, size_t n_rows, size_t width, Key *keys) {
  Key n_gaps = 0;
  for (size_t row = 0; row < n_rows; ++row, cells += width, keys += width) {
    *keys++ = 0;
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

void KeyBlock::load(const Schema &schema, const Table &x, size_t first_row, size_t n_rows) {
  start(schema, n_rows);
  table_ = &x;
  first_row_ = first_row;
  for_each_tile(first_row, n_rows, n_features_, [&](size_t tile_row, size_t tile_rows) {
    x.read_rows(tile_row, tile_rows, tile_.reserve(tile_rows * n_features_));
    encode(schema, tile_.data(), tile_row - first_row, tile_rows);
  });
}

void KeyBlock::load(const Schema &schema, const double *cells, size_t n_rows) {
  start(schema, n_rows);
  table_ = nullptr;
  cells_ = cells;
  encode(schema, cells, 0, n_rows);
}

double KeyBlock::value(size_t row, size_t feature) const {
  return table_ != nullptr ? table_->columns[feature].at(first_row_ + row)
                           : cells_[row * n_features_ + feature];
}

void KeyBlock::start(const Schema &schema, size_t n_rows) {
  n_rows_ = n_rows;
  n_features_ = schema.size();
  has_gaps_ = false;
  keys_.reserve(n_rows * width());
  categorical_slots_.clear();
  for (const size_t j : schema.features_with_levels()) {
    if (schema.is_categorical(j)) categorical_slots_.push_back(j + 1);
  }
  has_spare_rows_ = !categorical_slots_.empty() && categorical_slots_.size() + width() / 8 <= 64;
  if (has_spare_rows_) spare_rows_.reserve(kWalkSize * width());
}

void KeyBlock::encode(const Schema &schema, const double *cells, size_t first_row, size_t n_rows) {
  Key *keys = keys_.data() + first_row * width();
  has_gaps_ |= HWY_DYNAMIC_DISPATCH(encode_numbers)(cells, n_rows, n_features_, keys);
  for (const size_t slot : categorical_slots_) {
    const size_t j = slot - 1;
    for (size_t row = 0; row < n_rows; ++row) {
      const double level = cells[row * n_features_ + j];
      if (std::isnan(level)) continue;
      keys[row * width() + slot] = schema.first_slot(j) + static_cast<Key>(level);
    }
  }
}

}  // namespace rforest
#endif
