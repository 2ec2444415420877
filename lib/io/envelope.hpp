// What surrounds a model's content: magic, format version and length before it, a checksum after.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "io/archive.hpp"

namespace rforest {

inline constexpr uint32_t kFormatVersion = 1;
inline constexpr size_t kHeaderSize = 20;

std::string seal(const std::function<void(Writer &)> &write_content);

// The size of the whole model that starts with `bytes`. Throws unless they start with the header of
// a format that this release reads.
size_t sealed_size(std::string_view bytes);

// The content, once the envelope is found whole.
std::string_view unseal(std::string_view bytes);

}  // namespace rforest
