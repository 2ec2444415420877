#pragma once

#include <hwy/contrib/sort/vqsort.h>

#include <cstddef>
#include <cstdint>
#include <span>

#include "runtime/buffer.hpp"

namespace rforest {

// Ranks doubles among their distinct values. Keeps its memory from one use to the next.
class Ranker {
 public:
  // Writes each value's rank, and for NaN the number of distinct values. Returns those values,
  // ascending, valid until the next call.
  std::span<const double> rank(std::span<const double> values, int32_t *ranks);

 private:
  // `ranks` comes with a place for each value, in their order, and `n_places` for NaN.
  std::span<const double> rank_by_place(std::span<const double> values, int32_t *ranks,
                                        size_t n_places);
  std::span<const double> rank_by_sorting(std::span<const double> values, int32_t *ranks);

  Buffer<int32_t> places_;
  hwy::Sorter sort_;
  Buffer<uint64_t> items_;
  Buffer<double> distinct_;
};

}  // namespace rforest
