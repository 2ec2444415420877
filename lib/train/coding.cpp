#include "train/coding.hpp"

#include <algorithm>
#include <vector>

namespace rforest {

Coding Coder::code(std::span<const double> values, uint16_t *codes) {
  constexpr size_t kMostCodes = UINT16_MAX;  // and one more for gaps
  const std::span ranks(ranks_.reserve(values.size()), values.size());
  const auto distinct = ranker_.rank(values, ranks.data());
  const size_t n_distinct = distinct.size();

  Coding coding;
  coding.has_gaps = std::ranges::count(ranks, static_cast<int32_t>(n_distinct)) > 0;
  if (n_distinct <= kMostCodes) {
    coding.storage = arena_.copy(coding.lowest = distinct);
    std::ranges::copy(ranks, codes);
    return coding;
  }
  // A rank's code is rank * step / 2^32, rounded down.
  const size_t step = (kMostCodes << 32) / n_distinct;
  const auto first_rank = [&](size_t code) {
    return std::min(ceil_div(code << 32, step), n_distinct);
  };
  std::vector<double> lowest;
  std::vector<double> highest;
  for (size_t code = 0; first_rank(code) < n_distinct; ++code) {
    lowest.push_back(distinct[first_rank(code)]);
    highest.push_back(distinct[first_rank(code + 1) - 1]);
  }
  coding.storage = arena_.copy(coding.lowest = lowest, coding.highest = highest);
  std::ranges::transform(ranks, codes, [&, gap = coding.gap_code()](size_t rank) {
    return rank == n_distinct ? gap : rank * step >> 32;
  });
  return coding;
}

}  // namespace rforest
