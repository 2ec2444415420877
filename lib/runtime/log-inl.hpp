// Included once for each vector target.
#if defined(RFOREST_LOG_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef RFOREST_LOG_INL
#undef RFOREST_LOG_INL
#else
#define RFOREST_LOG_INL
#endif

#include <hwy/highway.h>

#include <bit>
#include <limits>
#include <numbers>

HWY_BEFORE_NAMESPACE();
namespace rforest::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

// The natural logarithm of normal positive numbers, to a few units in the last place. It uses only
// operations that IEEE 754 rounds exactly, so it has the same bits on every CPU, which libm's and
// Highway's do not.
template <class D>
HWY_INLINE hn::Vec<D> log_lanes(D d, hn::Vec<D> x) {
  using Real = hn::TFromD<D>;
  using Bits = hwy::MakeSigned<Real>;
  constexpr int kMantissaBits = std::numeric_limits<Real>::digits - 1;
  constexpr int kLastPower = sizeof(Real) == 4 ? 9 : 21;
  const hn::RebindToSigned<D> di;

  // x = m * 2^exponent, with m between sqrt(1/2) and sqrt(2).
  const auto bits = hn::BitCast(di, x);
  const auto least = hn::Set(di, std::bit_cast<Bits>(std::numbers::sqrt2_v<Real> / 2));
  const auto exponent = hn::ShiftRight<kMantissaBits>(bits - least);
  const auto m = hn::BitCast(d, bits - hn::ShiftLeft<kMantissaBits>(exponent));

  // log m = 2 atanh(s) = 2 (s + s^3 / 3 + s^5 / 5 + ...)
  const auto one = hn::Set(d, 1);
  const auto s = (m - one) / (m + one);
  const auto square = s * s;
  auto series = hn::Set(d, Real{2} / kLastPower);
  for (int power = kLastPower - 2; power > 0; power -= 2) {
    series = series * square + hn::Set(d, Real{2} / static_cast<Real>(power));
  }
  return series * s + hn::ConvertTo(d, exponent) * hn::Set(d, std::numbers::ln2_v<Real>);
}

}  // namespace rforest::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
