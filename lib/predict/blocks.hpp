// Taking many rows through many trees in an order that suits the cache: a block of rows at a time,
// and within it a tree at a time.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <functional>
#include <numeric>
#include <span>

#include "model/forest.hpp"
#include "predict/walk.hpp"
#include "runtime/call.hpp"

namespace rforest {

// Where some rows of a block ended in one tree.
struct Arrivals {
  size_t tree;
  std::span<const uint32_t> rows;  // within the block
  const uint32_t *nodes;
};

// How many rows to take at a time, a multiple of kWalkSize.
size_t block_size(const Forest &forest);

// Loads `x`, already matched, in blocks that start at multiples of kWalkSize, and runs `body` on
// them in parallel. A job too small to be worth waking a thread stays on the calling one.
void for_each_block(
    const Forest &forest, const Table &x, Call &call, const char *stage,
    const std::function<void(const KeyBlock &block, size_t first_row, size_t worker)> &body);

// Takes every row of the block through every tree. Each row meets the trees in their order.
template <class Visit>
void walk_block(std::span<const Tree> trees, const KeyBlock &block, const Visit &visit) {
  std::array<uint32_t, kWalkSize> rows;
  std::array<uint32_t, kWalkSize> nodes;

  // A few rows do not hide each other's waits for memory, but many trees do.
  constexpr size_t kFewRows = 32;
  if (block.n_rows() < std::min(kFewRows, trees.size())) {
    for (size_t first = 0; first < trees.size(); first += kWalkSize) {
      const auto some = trees.subspan(first, std::min(kWalkSize, trees.size() - first));
      for (uint32_t row = 0; row < block.n_rows(); ++row) {
        walk_trees(some, block, row, nodes.data());
        for (size_t t = 0; t < some.size(); ++t) visit(Arrivals{first + t, {&row, 1}, &nodes[t]});
      }
    }
    return;
  }
  for (size_t t = 0; t < trees.size(); ++t) {
    for (size_t first = 0; first < block.n_rows(); first += kWalkSize) {
      const std::span some(rows.data(), std::min(kWalkSize, block.n_rows() - first));
      std::iota(some.begin(), some.end(), static_cast<uint32_t>(first));
      walk_rows(trees[t], block, some, nodes.data());
      visit(Arrivals{t, some, nodes.data()});
    }
  }
}

}  // namespace rforest
