#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

namespace rforest {

inline constexpr size_t kFewValues = 160;

// For each of up to kFewValues values, writes how many are less than it, or for NaN how many there
// are. That is quadratic, but for so few it is quicker than a sort.
void count_below(std::span<const double> values, int32_t *counts);

}  // namespace rforest
