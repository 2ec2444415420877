#include "train/kernels/varying.hpp"

#include <array>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "train/kernels/varying.cpp"
#include <hwy/foreach_target.h>

#include "train/kernels/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace rforest::HWY_NAMESPACE {
namespace {

// Writes, for each feature, the bits in which any row differs from the first.
template <size_t kMostBytes, class Code>
HWY_INLINE void find_differences(const CodeRows &table, std::span<const int32_t> rows, Code *out) {
  const hn::CappedTag<Code, kMostBytes / sizeof(Code)> d;
  for (size_t j = 0; j < table.n_features; j += hn::Lanes(d)) {
    const Code *codes = static_cast<const Code *>(table.codes) + j;
    const auto first = hn::LoadU(d, codes + rows.front() * table.stride);
    auto differences = hn::Zero(d);
    for (const int32_t row : rows.subspan(1)) {
      differences = differences | (first ^ hn::LoadU(d, codes + row * table.stride));
    }
    hn::StoreU(differences, d, out + j);
  }
}

template <class Code>
size_t list_varying(const CodeRows &table, std::span<const int32_t> rows, uint32_t *features) {
  HWY_ALIGN std::array<Code, kMostScannedFeatures> differences;
  // A vector wider than a row would fetch the next cache line for nothing.
  if (const size_t n_bytes = table.n_features * sizeof(Code); n_bytes <= 16) {
    find_differences<16>(table, rows, differences.data());
  } else if (n_bytes <= 32) {
    find_differences<32>(table, rows, differences.data());
  } else {
    find_differences<64>(table, rows, differences.data());
  }

  const hn::ScalableTag<uint32_t> d;
  const hn::Rebind<Code, decltype(d)> d_code;
  size_t count = 0;
  for (uint32_t j = 0; j < table.n_features; j += hn::Lanes(d)) {
    const auto varies = hn::And(hn::PromoteTo(d, hn::LoadU(d_code, &differences[j])) != hn::Zero(d),
                                first_lanes(d, table.n_features - j));
    hn::StoreU(hn::Compress(hn::Iota(d, 0) + hn::Set(d, j), varies), d, features + count);
    count += hn::CountTrue(d, varies);
  }
  return count;
}

}  // namespace

size_t find_varying(const CodeRows &table, std::span<const int32_t> rows, uint32_t *features) {
  return table.code_size == 1 ? list_varying<uint8_t>(table, rows, features)
                              : list_varying<uint16_t>(table, rows, features);
}

}  // namespace rforest::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rforest {

HWY_EXPORT(find_varying);

size_t find_varying(const CodeRows &table, std::span<const int32_t> rows, uint32_t *features) {
  return HWY_DYNAMIC_DISPATCH(find_varying)(table, rows, features);
}

}  // namespace rforest
#endif
