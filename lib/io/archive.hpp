// The vocabulary of the model file: words, texts and lists of numbers, on cereal's portable binary
// archive.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace rforest {

// `fault` completes "the model is damaged: ...".
[[noreturn]] void fail_as_damaged(const char *fault);

inline void expect(bool condition, const char *fault) {
  if (!condition) fail_as_damaged(fault);
}

class Writer {
 public:
  // Appends to `bytes`.
  explicit Writer(std::string &bytes);
  ~Writer();

  void word(uint64_t value);
  void text(std::string_view value);
  // In the narrowest type that holds all of them exactly.
  void numbers(std::span<const double> values);

 private:
  struct Archive;
  std::unique_ptr<Archive> archive_;
};

// Checks every length against the bytes left before it allocates.
class Reader {
 public:
  explicit Reader(std::string_view bytes);
  ~Reader();

  uint64_t word();
  // A word that counts things of at least eight bytes each.
  size_t count();
  std::string text();
  std::vector<double> numbers();
  std::vector<double> numbers(size_t expected_count);

  bool at_end() const;

 private:
  size_t count_of(size_t item_size);

  struct Archive;
  std::unique_ptr<Archive> archive_;
};

// A number of the file as an index below `bound`.
inline uint32_t index_below(double number, size_t bound, const char *fault) {
  const bool in_range = number >= 0 && number < static_cast<double>(bound);
  if (!in_range || number != static_cast<uint32_t>(number)) fail_as_damaged(fault);
  return static_cast<uint32_t>(number);
}

}  // namespace rforest
