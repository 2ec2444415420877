#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

namespace rforest {

inline constexpr size_t kFewItems = 160;

// Sorts up to kFewItems distinct items, which need kVectorSlack more to spare. For so few, VQSort
// spends most of its time asking the system for a random seed.
void sort_few(std::span<uint64_t> items);

}  // namespace rforest
