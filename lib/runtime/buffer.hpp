#pragma once

#include <cstddef>
#include <cstdlib>
#include <memory>
#include <type_traits>

namespace rforest {

// Kernels may read and write this many items past the end of what they are given.
inline constexpr size_t kVectorSlack = 16;
inline constexpr size_t kCacheLine = 64;

constexpr size_t ceil_div(size_t count, size_t step) { return (count + step - 1) / step; }
constexpr size_t round_up(size_t count, size_t step) { return ceil_div(count, step) * step; }

// Aligned to a cache line, or to a huge page if large. Release with std::free.
void *allocate_aligned(size_t n_bytes);

// Uninitialised working memory for kernels, with kVectorSlack items to spare.
template <class T>
  requires std::is_trivial_v<T>
class Buffer {
 public:
  Buffer() = default;
  explicit Buffer(size_t size) { reserve(size); }

  // Growing discards the contents.
  T *reserve(size_t size) {
    if (!items_ || size > capacity_) {
      items_.reset();
      items_.reset(static_cast<T *>(allocate_aligned((size + kVectorSlack) * sizeof(T))));
      capacity_ = size;
    }
    return data();
  }

  T *data() { return items_.get(); }
  const T *data() const { return items_.get(); }
  T &operator[](size_t i) { return data()[i]; }
  const T &operator[](size_t i) const { return data()[i]; }

 private:
  struct Free {
    void operator()(T *items) const { std::free(items); }
  };

  std::unique_ptr<T, Free> items_;
  size_t capacity_ = 0;
};

}  // namespace rforest
