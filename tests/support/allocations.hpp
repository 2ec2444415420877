// Watches operator new and aligned_alloc, which are all that the library allocates with.
#pragma once

#include <cstddef>
#include <cstdint>

namespace rforest::test {

// Counts this thread's allocations while it lives, and fails the one numbered `failing`.
class Allocations {
 public:
  explicit Allocations(size_t failing = SIZE_MAX);
  ~Allocations();
  Allocations(const Allocations &) = delete;
  Allocations &operator=(const Allocations &) = delete;

  size_t count() const { return count_; }
  size_t n_bytes() const { return n_bytes_; }  // asked for in all, whether freed or not
  bool allow_next(size_t size) {
    n_bytes_ += size;
    return count_++ != failing_;
  }

 private:
  size_t failing_;
  size_t count_ = 0;
  size_t n_bytes_ = 0;
};

}  // namespace rforest::test
