#include "io/envelope.hpp"

#define XXH_INLINE_ALL
#include <xxhash.h>

#include "runtime/error.hpp"

namespace rforest {
namespace {

// The high bit and the line end give away a transfer in text mode.
constexpr std::string_view kMagic = "\x89RFRST\r\n";

// A little-endian integer at a fixed place.
struct Slot {
  size_t offset;
  size_t size;

  void write(std::string &bytes, uint64_t value) const {
    for (size_t i = 0; i < size; ++i) bytes[offset + i] = static_cast<char>(value >> 8 * i);
  }
  uint64_t read(std::string_view bytes) const {
    uint64_t value = 0;
    for (size_t i = 0; i < size; ++i)
      value |= uint64_t{static_cast<uint8_t>(bytes[offset + i])} << 8 * i;
    return value;
  }
};

constexpr Slot kVersion{8, 4};
constexpr Slot kLength{12, 8};
constexpr size_t kChecksumSize = 8;

}  // namespace

std::string seal(const std::function<void(Writer &)> &write_content) {
  std::string bytes(kMagic);
  bytes.resize(kHeaderSize);
  Writer out(bytes);
  write_content(out);

  const size_t end = bytes.size();
  bytes.resize(end + kChecksumSize);
  kVersion.write(bytes, kFormatVersion);
  kLength.write(bytes, bytes.size());
  Slot{end, kChecksumSize}.write(bytes, XXH3_64bits(bytes.data(), end));
  return bytes;
}

size_t sealed_size(std::string_view bytes) {
  if (!kMagic.starts_with(bytes.substr(0, kMagic.size()))) {
    fail(Fault::CorruptModel, "this is not an rforest model: it does not start like one");
  }
  if (bytes.size() < kHeaderSize) {
    fail(Fault::CorruptModel, "the model is cut short: it has only {} bytes", bytes.size());
  }
  const uint64_t version = kVersion.read(bytes);
  if (version > kFormatVersion) {
    fail(Fault::NewerFormat,
         "the model has format {}, but this release reads up to {}; upgrade rforest", version,
         kFormatVersion);
  }
  expect(version > 0 && kLength.read(bytes) >= kHeaderSize + kChecksumSize,
         "its header was altered");
  return kLength.read(bytes);
}

std::string_view unseal(std::string_view bytes) {
  const size_t size = sealed_size(bytes);
  if (bytes.size() < size) {
    fail(Fault::CorruptModel, "the model is cut short: it has {} of its {} bytes", bytes.size(),
         size);
  }
  expect(bytes.size() == size, "there are bytes after its end");
  const size_t end = size - kChecksumSize;
  expect(Slot{end, kChecksumSize}.read(bytes) == XXH3_64bits(bytes.data(), end),
         "its checksum does not match, so it was altered");
  return bytes.substr(kHeaderSize, end - kHeaderSize);
}

}  // namespace rforest
