#include "data/ranker.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>
#include <optional>
#include <utility>

#include "data/count_below.hpp"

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

// Gives each value its place in a window around the first, and NaN the place after it, which is
// returned. Gives up unless all are whole numbers within the window.
std::optional<size_t> place_whole_numbers(std::span<const double> values, int32_t *places) {
  const auto first = std::ranges::find_if(values, [](double value) { return !std::isnan(value); });
  if (first == values.end() || !(std::abs(*first) < 0x1p52)) return std::nullopt;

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
      places[i] = std::isnan(values[i]) ? gap : place;
    }
    if (misfit > 0) return std::nullopt;
  }
  return gap;
}

}  // namespace

std::span<const double> Ranker::rank(std::span<const double> values, int32_t *ranks) {
  distinct_.reserve(values.size());
  if (values.size() <= kFewValues) {
    count_below(values, ranks);
    return rank_by_place(values, ranks, values.size());
  }
  const auto n_places = place_whole_numbers(values, ranks);
  return n_places ? rank_by_place(values, ranks, *n_places) : rank_by_sorting(values, ranks);
}

std::span<const double> Ranker::rank_by_place(std::span<const double> values, int32_t *ranks,
                                              size_t n_places) {
  int32_t *rank_of_place = places_.reserve(n_places + 1);
  std::fill_n(rank_of_place, n_places + 1, 0);
  for (size_t i = 0; i < values.size(); ++i) rank_of_place[ranks[i]] = 1;
  std::exclusive_scan(rank_of_place, rank_of_place + n_places + 1, rank_of_place, 0);
  double *distinct = distinct_.data();
  for (size_t i = 0; i < values.size(); ++i) {
    ranks[i] = rank_of_place[ranks[i]];
    distinct[ranks[i]] = values[i] + 0.0;  // no -0
  }
  return {distinct, static_cast<size_t>(rank_of_place[n_places])};
}

// Each item is a value with its last bits replaced by its index, so that one sort of plain integers
// orders the indices, but for the rare values that differ only in those bits.
std::span<const double> Ranker::rank_by_sorting(std::span<const double> values, int32_t *ranks) {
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
  sort_(items, n, hwy::SortAscending());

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
  return {distinct, n_distinct};
}

}  // namespace rforest
