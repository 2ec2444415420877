#include "data/count_below.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "data/count_below.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace rforest::HWY_NAMESPACE {

void count_below(std::span<const double> values, int32_t *counts) {
  namespace hn = hwy::HWY_NAMESPACE;
  const hn::ScalableTag<double> d;
  constexpr size_t kAbreast = 4;
  static_assert(kFewValues % (kAbreast * hn::MaxLanes(d)) == 0);

  HWY_ALIGN std::array<double, kFewValues> cells{};  // the values, each replaced by its count
  std::ranges::copy(values, cells.begin());
  for (size_t first = 0; first < values.size(); first += kAbreast * hn::Lanes(d)) {
    std::array<hn::Vec<decltype(d)>, kAbreast> below;
    below.fill(hn::Zero(d));
    for (const double other : values) {
      for (size_t i = 0; i < kAbreast; ++i) {
        const auto is_below = hn::Set(d, other) < hn::Load(d, &cells[first + i * hn::Lanes(d)]);
        below[i] = hn::IfThenElse(is_below, below[i] + hn::Set(d, 1), below[i]);
      }
    }
    for (size_t i = 0; i < kAbreast; ++i) hn::Store(below[i], d, &cells[first + i * hn::Lanes(d)]);
  }
  const auto size = static_cast<int32_t>(values.size());
  for (size_t i = 0; i < values.size(); ++i) {
    counts[i] = std::isnan(values[i]) ? size : static_cast<int32_t>(cells[i]);
  }
}

}  // namespace rforest::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rforest {

HWY_EXPORT(count_below);

void count_below(std::span<const double> values, int32_t *counts) {
  HWY_DYNAMIC_DISPATCH(count_below)(values, counts);
}

}  // namespace rforest
#endif
