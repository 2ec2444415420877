#include "train/ranker.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace rforest {
namespace {

// An integer that sorts as the value does, with -0 as 0 and NaN last.
uint64_t ordered_bits(double value) {
  const auto bits = std::bit_cast<int64_t>(value + 0.0);
  return std::isnan(value) ? UINT64_MAX : static_cast<uint64_t>(bits ^ (bits >> 63 | INT64_MIN));
}

}  // namespace

// Each item is a value with its last bits replaced by its index, so that one sort of plain integers
// orders the indices, but for the rare values that differ only in those bits.
std::span<const double> Ranker::rank(std::span<const double> values, int32_t *ranks) {
  const size_t n = values.size();
  const uint64_t index_mask = std::bit_ceil(n) - 1;
  uint64_t *items = items_.reserve(n);
  double *distinct = distinct_.reserve(n);

  size_t n_present = 0;
  for (size_t i = 0; i < n; ++i) {
    items[i] = (ordered_bits(values[i]) & ~index_mask) | i;
    n_present += std::isnan(values[i]) ? 0 : 1;
  }
  sort_(items, n, hwy::SortAscending());

  const auto value_of = [&](uint64_t item) { return values[item & index_mask] + 0.0; };
  for (size_t i = 0; i < n_present; ++i) distinct[i] = value_of(items[i]);
  for (size_t i = 1; i < n_present; ++i) {
    if (distinct[i - 1] <= distinct[i]) continue;
    const auto [begin, end] =
        std::ranges::equal_range(items, items + n_present, items[i] | index_mask, {},
                                 [&](uint64_t item) { return item | index_mask; });
    std::ranges::sort(begin, end, {}, value_of);
    std::transform(begin, end, distinct + (begin - items), value_of);
  }

  size_t last = 0;
  for (size_t i = 0; i < n_present; ++i) {
    last += i > 0 && distinct[i] != distinct[i - 1] ? 1 : 0;
    distinct[last] = distinct[i];
    ranks[items[i] & index_mask] = static_cast<int32_t>(last);
  }
  const size_t n_distinct = n_present == 0 ? 0 : last + 1;
  for (size_t i = n_present; i < n; ++i)
    ranks[items[i] & index_mask] = static_cast<int32_t>(n_distinct);
  return {distinct, n_distinct};
}

}  // namespace rforest
