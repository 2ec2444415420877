#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

namespace rforest {

inline constexpr size_t kMostScannedFeatures = 128;

// Codes of one or two bytes, row after row, with a cache line to spare at the end.
struct CodeRows {
  const void *codes;
  size_t code_size;
  size_t n_features;  // at most kMostScannedFeatures
  size_t stride;      // in codes
};

// Lists, ascending, the features in which any of `rows` differ, and returns how many there are.
// `features` needs kVectorSlack items to spare.
size_t find_varying(const CodeRows &table, std::span<const int32_t> rows, uint32_t *features);

}  // namespace rforest
