#include "data/ranker.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

#include "data/sort_few.hpp"

namespace rforest {
namespace {

// An integer that sorts as the value does, with -0 as 0 and NaN last. Negating keeps the low bits
// of a value that came from a float at 0.
uint64_t ordered_bits(double value) {
  const auto size = std::bit_cast<int64_t>(std::abs(value));
  const int64_t sign = std::bit_cast<int64_t>(value) >> 63;
  return std::isnan(value) ? UINT64_MAX << 32 : ((size ^ sign) - sign) ^ INT64_MIN;
}

double value_of_bits(uint64_t bits) {
  const auto signed_size = static_cast<int64_t>(bits - (uint64_t{1} << 63));
  return std::copysign(std::bit_cast<double>(std::abs(signed_size)),
                       static_cast<double>(signed_size));
}

}  // namespace

std::span<const double> Ranker::rank(std::span<const double> values, int32_t *ranks) {
  distinct_.reserve(values.size());
  const auto n_counted = rank_by_counting(values, ranks);
  return {distinct_.data(), n_counted ? *n_counted : rank_by_sorting(values, ranks)};
}

std::optional<size_t> Ranker::rank_by_counting(std::span<const double> values, int32_t *ranks) {
  const auto first = std::ranges::find_if(values, [](double value) { return !std::isnan(value); });
  if (first == values.end() || !(std::abs(*first) < 0x1p52)) return std::nullopt;

  // Each value has a place in a window around the first, and NaN has the place after it.
  const auto reach = static_cast<int32_t>(std::min<size_t>(values.size() / 2, 1 << 15));
  const double origin = std::floor(*first) - reach;
  const int32_t gap = 2 * reach + 1;
  const auto last = static_cast<double>(gap - 1);
  constexpr size_t kStretch = 16;
  for (size_t begin = 0; begin < values.size(); begin += kStretch) {
    double misfit = 0;
    for (size_t i = begin; i < std::min(begin + kStretch, values.size()); ++i) {
      const double offset = std::max(0.0, std::min(values[i] - origin, last));  // 0 for NaN
      const auto place = static_cast<int32_t>(offset);
      misfit = std::max(misfit, std::abs(origin + place - values[i]));
      ranks[i] = std::isnan(values[i]) ? gap : place;
    }
    if (misfit > 0) return std::nullopt;
  }

  int32_t *rank_of_place = places_.reserve(gap + 1);
  std::fill_n(rank_of_place, gap + 1, 0);
  for (size_t i = 0; i < values.size(); ++i) rank_of_place[ranks[i]] = 1;
  int32_t n_distinct = 0;
  for (int32_t place = 0; place < gap; ++place) {
    distinct_[n_distinct] = origin + place;
    n_distinct += std::exchange(rank_of_place[place], n_distinct);
  }
  rank_of_place[gap] = n_distinct;
  for (size_t i = 0; i < values.size(); ++i) ranks[i] = rank_of_place[ranks[i]];
  return n_distinct;
}

// Each item is a value with its last bits replaced by its index, so that one sort of plain integers
// orders the indices, but for the rare values that differ only in those bits.
size_t Ranker::rank_by_sorting(std::span<const double> values, int32_t *ranks) {
  const size_t n = values.size();
  const uint64_t index_mask = std::bit_ceil(n) - 1;
  uint64_t *items = items_.reserve(n);
  double *distinct = distinct_.data();

  size_t n_present = 0;
  uint64_t bits_used = 0;
  for (size_t i = 0; i < n; ++i) {
    const uint64_t bits = ordered_bits(values[i]);
    bits_used |= bits;
    items[i] = (bits & ~index_mask) | i;
    n_present += std::isnan(values[i]) ? 0 : 1;
  }
  if (n <= kFewItems) {
    sort_few({items, n});
  } else {
    sort_(items, n, hwy::SortAscending());
  }

  if ((bits_used & index_mask) == 0) {
    for (size_t i = 0; i < n_present; ++i) distinct[i] = value_of_bits(items[i] & ~index_mask);
  } else {
    const auto value_of = [&](uint64_t item) { return values[item & index_mask] + 0.0; };
    std::transform(items, items + n_present, distinct, value_of);
    for (size_t i = 1; i < n_present; ++i) {
      if (distinct[i - 1] <= distinct[i]) continue;
      const auto [begin, end] =
          std::ranges::equal_range(items, items + n_present, items[i] | index_mask, {},
                                   [&](uint64_t item) { return item | index_mask; });
      std::ranges::sort(begin, end, {}, value_of);
      std::transform(begin, end, distinct + (begin - items), value_of);
    }
  }

  size_t n_distinct = 0;
  uint64_t previous = UINT64_MAX;
  for (size_t i = 0; i < n_present; ++i) {
    const auto bits = std::bit_cast<uint64_t>(distinct[i]);
    n_distinct += std::exchange(previous, bits) != bits ? 1 : 0;
    distinct[n_distinct - 1] = distinct[i];
    ranks[items[i] & index_mask] = static_cast<int32_t>(n_distinct - 1);
  }
  for (size_t i = n_present; i < n; ++i) {
    ranks[items[i] & index_mask] = static_cast<int32_t>(n_distinct);
  }
  return n_distinct;
}

}  // namespace rforest
