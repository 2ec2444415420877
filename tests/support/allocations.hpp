// Watches operator new, malloc and aligned_alloc, which are all that the library allocates with.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>

namespace rforest::test {

// Counts this thread's allocations while it lives.
class Allocations {
 public:
  // The one numbered `chosen` first runs `allow`, and fails unless that returns true.
  explicit Allocations(size_t chosen = SIZE_MAX, std::function<bool()> allow = nullptr);
  ~Allocations();
  Allocations(const Allocations &) = delete;
  Allocations &operator=(const Allocations &) = delete;

  size_t count() const { return count_; }
  size_t n_bytes() const { return n_bytes_; }  // asked for in all, whether freed or not
  bool allow_next(size_t size) {
    n_bytes_ += size;
    return count_++ != chosen_ || allow_();
  }

 private:
  size_t chosen_;
  std::function<bool()> allow_;
  size_t count_ = 0;
  size_t n_bytes_ = 0;
};

}  // namespace rforest::test
