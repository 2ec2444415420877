#include "support/allocations.hpp"

#include <cstdlib>
#include <new>

namespace rforest::test {
namespace {

thread_local Allocations *watcher = nullptr;

bool may_allocate(size_t size) { return watcher == nullptr || watcher->allow_next(size); }

}  // namespace

Allocations::Allocations(size_t chosen, std::function<bool()> allow)
    : chosen_(chosen), allow_(std::move(allow)) {
  watcher = this;
}

Allocations::~Allocations() { watcher = nullptr; }

}  // namespace rforest::test

// NOLINTBEGIN(bugprone-reserved-identifier): the linker's --wrap fixes these names.
extern "C" void *__real_malloc(size_t size);
extern "C" void *__wrap_malloc(size_t size) {
  return rforest::test::may_allocate(size) ? __real_malloc(size) : nullptr;
}
extern "C" void *__real_aligned_alloc(size_t alignment, size_t size);
extern "C" void *__wrap_aligned_alloc(size_t alignment, size_t size) {
  return rforest::test::may_allocate(size) ? __real_aligned_alloc(alignment, size) : nullptr;
}
// NOLINTEND(bugprone-reserved-identifier)

void *operator new(size_t size) {
  void *memory = __wrap_malloc(size);
  if (memory == nullptr) throw std::bad_alloc();
  return memory;
}
// Its callers can do without, so a failure here would not be an error.
void *operator new(size_t size, const std::nothrow_t &) noexcept { return __real_malloc(size); }
void operator delete(void *memory) noexcept { std::free(memory); }
void operator delete(void *memory, size_t) noexcept { std::free(memory); }
