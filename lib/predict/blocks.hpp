// Taking many rows through many trees in an order that suits the cache: a block of rows at a time,
// and within it a tree at a time.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <functional>
#include <numeric>
#include <span>
#include <vector>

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

// Before the walk from `first_row` through tree t, fetches a matching part of the next tree, which
// is much faster than waiting for its nodes one at a time.
void prefetch_next(std::span<const Tree> trees, size_t t, size_t first_row, size_t n_rows);

// Takes some rows of the block through the trees from `first_tree` on. Each row meets them in
// order.
template <class Visit>
void walk_block(std::span<const Tree> trees, size_t first_tree, const KeyBlock &block,
                std::span<const uint32_t> rows, const Visit &visit) {
  std::array<uint32_t, kWalkSize> nodes;
  const auto next_walk = [](auto items, size_t first) {
    return items.subspan(first, std::min(kWalkSize, items.size() - first));
  };

  // A few rows do not hide each other's waits for memory, but many trees do.
  constexpr size_t kFewRows = 32;
  if (rows.size() < std::min(kFewRows, trees.size() - first_tree)) {
    for (size_t first = first_tree; first < trees.size(); first += kWalkSize) {
      const auto some = next_walk(trees, first);
      for (const uint32_t &row : rows) {
        walk_trees(some, block, row, nodes.data());
        for (size_t t = 0; t < some.size(); ++t) visit(Arrivals{first + t, {&row, 1}, &nodes[t]});
      }
    }
    return;
  }
  for (size_t t = first_tree; t < trees.size(); ++t) {
    for (size_t first = 0; first < rows.size(); first += kWalkSize) {
      prefetch_next(trees, t, first, rows.size());
      walk_rows(trees[t], block, next_walk(rows, first), nodes.data());
      visit(Arrivals{t, next_walk(rows, first), nodes.data()});
    }
  }
}

// The same for every row and every tree.
template <class Visit>
void walk_block(std::span<const Tree> trees, const KeyBlock &block, const Visit &visit) {
  std::vector<uint32_t> rows(block.n_rows());
  std::iota(rows.begin(), rows.end(), 0);
  walk_block(trees, 0, block, rows, visit);
}

}  // namespace rforest
