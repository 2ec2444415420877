// Trees compare 32-bit keys instead of doubles. A number's key is the float at or above it, as an
// order-preserving integer. So for a threshold that is a float, key(x) <= key(threshold) exactly
// when x <= threshold. Below the keys of all numbers lie the level slots of a Schema, and 0, a gap.
#pragma once

#include <bit>
#include <cstdint>

namespace rforest {

using Key = uint32_t;

inline constexpr Key kMissingKey = 0;

// Without branches, so that loops over it vectorise.
inline Key key_of(double x) {
  const float nearest = static_cast<float>(x) + 0.0F;  // no -0
  const auto bits = std::bit_cast<int32_t>(nearest);
  const Key ordered = static_cast<Key>(bits ^ (bits >> 31 | INT32_MIN));
  const Key key = ordered + (static_cast<double>(nearest) < x ? 1 : 0);
  return x == x ? key : kMissingKey;
}

inline float float_of(Key key) {
  return std::bit_cast<float>(key >> 31 != 0 ? key ^ 0x8000'0000 : ~key);
}

}  // namespace rforest
