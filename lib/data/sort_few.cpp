#include "data/sort_few.hpp"

#include <algorithm>
#include <array>

#include "runtime/buffer.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "data/sort_few.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace rforest::HWY_NAMESPACE {

// An item's place is the number of items below it.
void sort_few(std::span<uint64_t> items) {
  namespace hn = hwy::HWY_NAMESPACE;
  const hn::ScalableTag<uint64_t> d;
  HWY_ALIGN std::array<uint64_t, kFewItems + kVectorSlack> places;
  for (size_t i = 0; i < items.size(); i += 2 * hn::Lanes(d)) {
    const auto some = hn::LoadU(d, items.data() + i);
    const auto more = hn::LoadU(d, items.data() + i + hn::Lanes(d));
    auto below_some = hn::Zero(d);
    auto below_more = hn::Zero(d);
    for (const uint64_t item : items) {
      below_some = below_some - hn::VecFromMask(d, hn::Set(d, item) < some);
      below_more = below_more - hn::VecFromMask(d, hn::Set(d, item) < more);
    }
    hn::Store(below_some, d, &places[i]);
    hn::Store(below_more, d, &places[i + hn::Lanes(d)]);
  }
  std::array<uint64_t, kFewItems> sorted;
  for (size_t i = 0; i < items.size(); ++i) sorted[places[i]] = items[i];
  std::copy_n(sorted.begin(), items.size(), items.begin());
}

}  // namespace rforest::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rforest {

HWY_EXPORT(sort_few);

void sort_few(std::span<uint64_t> items) { HWY_DYNAMIC_DISPATCH(sort_few)(items); }

}  // namespace rforest
#endif
