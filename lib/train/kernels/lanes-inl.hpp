// Small vector steps that kernels share. Included once for each vector target.
#if defined(RFOREST_LANES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef RFOREST_LANES_INL
#undef RFOREST_LANES_INL
#else
#define RFOREST_LANES_INL
#endif

#include <hwy/highway.h>

#include <type_traits>

HWY_BEFORE_NAMESPACE();
namespace rforest::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

// Like FirstN, for any count.
template <class D>
HWY_INLINE hn::Mask<D> first_lanes(D d, size_t count) {
  return hn::FirstN(d, HWY_MIN(count, hn::Lanes(d)));
}

// Adds `amount` in the lanes of `mask`. Only AVX-512 does that in one instruction.
template <class Mask, class Ints>
HWY_INLINE Ints add_where(Mask mask, Ints sum, Ints amount) {
#if HWY_TARGET <= HWY_AVX3
  return hn::IfThenElse(mask, sum + amount, sum);
#else
  return sum + hn::IfThenElseZero(mask, amount);
#endif
}

// Each lane plus all before it and `carried`, which gains the last.
template <class Ints>
HWY_INLINE Ints running_totals(Ints sums, Ints &carried) {
  const hn::DFromV<Ints> d;
  constexpr auto kLanes = static_cast<int32_t>(hn::MaxLanes(hn::DFromV<Ints>()));
  const Ints lane = hn::Iota(d, 0);
  for (int32_t step = 1; step < kLanes; step *= 2) {
    const auto before = hn::IndicesFromVec(d, hn::Max(lane - hn::Set(d, step), hn::Zero(d)));
    sums = add_where(lane > hn::Set(d, step - 1), sums, hn::TableLookupLanes(sums, before));
  }
  const Ints totals = sums + carried;
  carried = carried + hn::TableLookupLanes(sums, hn::IndicesFromVec(d, hn::Set(d, kLanes - 1)));
  return totals;
}

// Calls `action(first, width)` on groups of four items and then on those left, with the width as a
// compile-time constant.
template <size_t kWidth = 4, class Action>
HWY_INLINE void in_fours(size_t n_items, const Action &action, size_t first = 0) {
  for (; first + kWidth <= n_items; first += kWidth) {
    action(first, std::integral_constant<size_t, kWidth>());
    if (kWidth < 4) return;
  }
  if constexpr (kWidth > 1) in_fours<kWidth - 1>(n_items, action, first);
}

}  // namespace rforest::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
