// Small vector steps that kernels share. Included once for each vector target.
#if defined(RFOREST_LANES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef RFOREST_LANES_INL
#undef RFOREST_LANES_INL
#else
#define RFOREST_LANES_INL
#endif

#include <hwy/highway.h>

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

}  // namespace rforest::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
