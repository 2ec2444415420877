#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "data/tiles.hpp"
#include "model/forest.hpp"
#include "runtime/buffer.hpp"

namespace rforest {

// The most paths that one walk follows.
inline constexpr size_t kWalkSize = 256;

// Consecutive rows as keys, one row after another. Each row has slot 0 and then one a feature. Rows
// of a sparse table lie column by column instead, and all features that are 0 throughout share one.
// The block borrows what it was loaded from, and keeps its memory from one load to the next. One
// thread at a time may walk it.
class KeyBlock {
 public:
  // `x` has been matched to the schema. Features that the forest does not use may be left out.
  void load(const Forest &forest, const Table &x, size_t first_row, size_t n_rows);
  // All of x, in parallel. Such a block has no spare rows, so threads may walk it at once.
  void load(const Schema &schema, const Table &x, Call &call);
  // `cells` is row-major, in the schema's terms.
  void load(const Forest &forest, const double *cells, size_t n_rows);

  size_t n_rows() const { return n_rows_; }
  bool has_gaps() const { return has_gaps_; }
  size_t width() const { return n_features_ + 1; }
  const Key *row(size_t row) const { return first_key_ + row * row_step_; }
  // How far from the start of its row each slot lies. Empty if that is the slot itself.
  std::span<const size_t> slot_offsets() const { return slot_offsets_; }

  std::span<const size_t> categorical_slots() const { return categorical_slots_; }
  // Room to rewrite one walk's rows with a tree's positions for their levels. Null if the rows are
  // so wide that looking a level up at each step costs less.
  Key *spare_rows() const { return has_spare_rows_ ? spare_rows_.data() : nullptr; }

  // The value behind a key.
  double value(size_t row, size_t feature) const;

 private:
  void start(const Schema &schema, size_t n_rows);
  // These fill rows of the block, and return whether there was a gap.
  bool encode_few(const Forest &forest);
  bool encode_sparse(const Schema &schema);
  bool encode(const Schema &schema, size_t first_row, size_t n_rows);
  bool encode(const Schema &schema, const Tile &tile, size_t first_row);

  size_t n_rows_ = 0;
  size_t n_features_ = 0;
  bool has_gaps_ = false;
  const Key *first_key_ = nullptr;
  size_t row_step_ = 0;
  Buffer<Key> keys_;
  std::vector<Key> sparse_keys_;
  std::vector<size_t> slot_offsets_;
  std::vector<size_t> categorical_slots_;
  bool has_spare_rows_ = false;
  mutable Buffer<Key> spare_rows_;
  Buffer<double> column_;
  const Table *table_ = nullptr;
  size_t first_row_ = 0;
  const double *cells_ = nullptr;
};

}  // namespace rforest
