// Passes over a node's keys. Every array needs kVectorSlack items past its end.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "train/kernels/cut.hpp"

namespace rforest {

// Finds the range of each of several lists of `n_rows` keys, which lie `stride` apart.
void find_key_ranges(const int32_t *keys, size_t n_rows, size_t stride, std::span<KeyRange> ranges);

inline KeyRange key_range(std::span<const int32_t> keys) {
  KeyRange range{};
  find_key_ranges(keys.data(), keys.size(), 0, {&range, 1});
  return range;
}

// Copies the keys with each gap, which is the greatest key, replaced by the least. Returns the
// greatest key copied.
int32_t move_gaps_left(const int32_t *keys, size_t n_rows, KeyRange range, int32_t *out);

// Replaces each key with its item in `table`.
void look_up_keys(std::span<int32_t> keys, std::span<const int32_t> table);

// Cuts `weight` into a channel for each run of equal labels, and returns how many there are.
size_t find_runs(const int32_t *labels, const Channel &weight, Channel *runs);

struct Sides {
  uint32_t n_left;
  int32_t left_weight;
  int32_t greatest_left;  // key
  int32_t least_right;
};

// Reorders each of `columns`, two or three, so that the rows with a key at or below `cut` come
// first, and each side keeps its order. What lies past a column's end is left as it was.
Sides partition_rows(const int32_t *keys, int32_t cut, const Channel &weight,
                     std::span<int32_t *const> columns, Buffer<int32_t> &scratch);

}  // namespace rforest
