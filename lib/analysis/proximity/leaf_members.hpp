#pragma once

#include <cstddef>
#include <cstdint>
#include <numeric>
#include <ranges>
#include <span>
#include <vector>

namespace rforest {

// The rows in each leaf of one tree.
class LeafMembers {
 public:
  // Lists only `rows`, in their order. `leaves` has the leaf of every row.
  template <std::ranges::forward_range Rows>
  void assign(std::span<const uint32_t> leaves, size_t n_leaves, Rows &&rows) {
    starts_.assign(n_leaves + 2, 0);
    for (const uint32_t row : rows) ++starts_[leaves[row] + 2];
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    rows_.resize(starts_.back());
    for (const uint32_t row : rows) rows_[starts_[leaves[row] + 1]++] = row;
  }

  void assign(std::span<const uint32_t> leaves, size_t n_leaves) {
    assign(leaves, n_leaves, std::views::iota(uint32_t{0}, static_cast<uint32_t>(leaves.size())));
  }

  std::span<const uint32_t> of(uint32_t leaf) const {
    return {rows_.data() + starts_[leaf], rows_.data() + starts_[leaf + 1]};
  }
  // Leaf by leaf.
  std::span<const uint32_t> all() const { return rows_; }

 private:
  std::vector<uint32_t> starts_;
  std::vector<uint32_t> rows_;
};

}  // namespace rforest
