#include "runtime/buffer.hpp"

#include <sys/mman.h>

#include <new>

namespace rforest {

void *allocate_aligned(size_t n_bytes) {
  constexpr size_t kHugePage = size_t{2} << 20;

  const size_t alignment = n_bytes < kHugePage ? kCacheLine : kHugePage;
  void *memory = std::aligned_alloc(alignment, round_up(n_bytes, alignment));
  if (memory == nullptr) throw std::bad_alloc();
  // Large buffers are read at random, where address translation would be the main cost.
  if (alignment == kHugePage) madvise(memory, n_bytes, MADV_HUGEPAGE);
  return memory;
}

}  // namespace rforest
