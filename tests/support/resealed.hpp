#pragma once

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <string>

#include "io/envelope.hpp"

namespace rforest::test {

// The bytes of an altered model file, with the length and checksum that would let them through.
inline std::string resealed(std::string bytes) {
  if (bytes.size() < kHeaderSize + 8) return bytes;
  const auto write = [&](size_t offset, uint64_t word) {
    for (size_t i = 0; i < 8; ++i) bytes[offset + i] = static_cast<char>(word >> 8 * i);
  };
  write(kHeaderSize - 8, bytes.size());
  write(bytes.size() - 8, XXH3_64bits(bytes.data(), bytes.size() - 8));
  return bytes;
}

}  // namespace rforest::test
