#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "analysis/proximity/leaves.hpp"
#include "runtime/buffer.hpp"

namespace rforest {

// Rows that reach the same leaf in every tree have one pattern, and the same proximity to any row.
// Working on patterns keeps repeated rows from filling the leaves.
class Patterns {
 public:
  // Takes only some rows. Patterns are numbered by their leaf in the first tree, so
  // that like ones lie together in memory and are searched one after another.
  Patterns(const Leaves &leaves, std::span<const uint32_t> ascending_rows, Call &call);

  size_t size() const { return first_rows_.size(); }
  std::span<const uint32_t> first_rows() const { return first_rows_; }

  // Ascending.
  std::span<const uint32_t> rows(uint32_t pattern) const { return rows_.of(pattern); }
  // By tree.
  std::span<const uint32_t> leaves(uint32_t pattern) const {
    return {&leaves_[pattern * n_trees_], n_trees_};
  }

 private:
  size_t n_trees_;
  Buffer<uint32_t> leaves_;
  std::vector<uint32_t> first_rows_;
  LeafMembers rows_;
};

}  // namespace rforest
