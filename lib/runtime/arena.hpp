#pragma once

#include <algorithm>
#include <cstddef>
#include <memory>
#include <span>

#include "runtime/buffer.hpp"

namespace rforest {

// Packs arrays into ever larger blocks. Those get huge pages, which are quicker both to fill and to
// read at random.
class Arena {
 public:
  // Points each view at a copy of its items, which lives as long as the owner returned.
  template <class... T>
  std::shared_ptr<const void> copy(std::span<const T> &...views) {
    make_room((round_up(views.size_bytes(), kCacheLine) + ...));
    ((views = place(views)), ...);
    return block_;
  }

 private:
  void make_room(size_t n_bytes) {
    if (n_bytes <= free_.size()) return;
    constexpr size_t kLargestBlock = size_t{32} << 20;
    const size_t size =
        std::max(n_bytes, std::min(std::max(n_placed_, 4 * n_bytes), kLargestBlock));
    block_ = std::make_shared<Buffer<std::byte>>(size);
    free_ = {block_->data(), size};
  }

  template <class T>
  std::span<const T> place(std::span<const T> items) {
    T *first = reinterpret_cast<T *>(free_.data());
    std::ranges::uninitialized_copy(items, std::span(first, items.size()));
    free_ = free_.subspan(round_up(items.size_bytes(), kCacheLine));
    n_placed_ += items.size_bytes();
    return {first, items.size()};
  }

  std::shared_ptr<Buffer<std::byte>> block_;
  std::span<std::byte> free_;
  size_t n_placed_ = 0;
};

}  // namespace rforest
