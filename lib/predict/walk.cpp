// A path through a deep tree is a chain of dependent loads with unpredictable turns. So many paths
// advance together, without branches, and those that have ended are dropped every few levels. The
// code is scalar, which beats vector gathers; it is built for each target for the bit instructions.
#include "predict/walk.hpp"

#include <algorithm>
#include <array>
#include <type_traits>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "predict/walk.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace rforest::HWY_NAMESPACE {
namespace {

// What a step has to allow for. Each costs a little, so each combination has its own code.
constexpr unsigned kGaps = 1;
constexpr unsigned kLevels = 2;
constexpr unsigned kRare = 4;  // wide trees and fine thresholds

unsigned needs_of(const Tree &tree, const KeyBlock &block) {
  return (block.has_gaps() ? kGaps : 0) | (tree.level_keys().empty() ? 0 : kLevels) |
         (tree.is_wide() || tree.has_fine_thresholds() ? kRare : 0);
}

// A threshold that is a float is at or above all that has its key, so only a fine one sends a tie
// to the right.
HWY_NOINLINE bool tie_goes_right(const Tree &tree, uint32_t node, const KeyBlock &block,
                                 const Key *keys) {
  if (tree.is_leaf(node)) return false;
  const Split split = tree.split(node);
  const auto row = static_cast<size_t>((keys - block.row(0)) / (block.row(1) - block.row(0)));
  return split.threshold != float_of(tree.nodes()[node].key) &&
         block.value(row, split.feature) > split.threshold;
}

template <unsigned kNeeds>
HWY_INLINE uint32_t step(const Tree &tree, uint32_t node, const KeyBlock &block, const Key *keys) {
  const auto [threshold, link] = tree.nodes()[node];
  const uint32_t left = link >> tree.child_shift();
  Key key = keys[(kNeeds & kRare) != 0 ? tree.slot(node) : size_t{link & tree.slot_mask()} / 2];
  if constexpr ((kNeeds & kLevels) != 0) {
    const auto levels = tree.level_keys();
    const Key is_level = key < levels.size() ? ~Key{0} : 0;
    key = (levels.empty() ? 0 : levels[key & is_level]) | (key & ~is_level);
  }
  if constexpr ((kNeeds & kRare) != 0) {
    if (HWY_UNLIKELY(key == threshold))
      return left + (tie_goes_right(tree, node, block, keys) ? 1 : 0);
  }
  // Subtracting 1 wraps a gap, and nothing else, from the least key to the greatest.
  const Key wrap = (kNeeds & kGaps) != 0 ? link & 1 : 0;
  return left + (key - wrap > threshold - wrap ? 1 : 0);
}

// Path i takes row_of(i) through tree_of(i).
template <unsigned kNeeds, class TreeOf, class RowOf>
HWY_INLINE void walk(size_t n_paths, TreeOf tree_of, RowOf row_of, const KeyBlock &block,
                     uint32_t *HWY_RESTRICT ends) {
  constexpr size_t kAbreast = 8;
  constexpr size_t kLevelsAtOnce = 4;

  std::array<uint32_t, kWalkSize + kAbreast> paths;
  std::array<uint32_t, kWalkSize + kAbreast> nodes;
  for (uint32_t i = 0; i < n_paths; ++i) {
    paths[i] = i;
    nodes[i] = 0;
  }
  while (n_paths > 0) {
    std::fill_n(&paths[n_paths], kAbreast, paths[0]);
    std::fill_n(&nodes[n_paths], kAbreast, nodes[0]);
    for (size_t first = 0; first < n_paths; first += kAbreast) {
      std::array<const Key *, kAbreast> keys;
      std::array<uint32_t, kAbreast> at;
      for (size_t i = 0; i < kAbreast; ++i) {
        keys[i] = row_of(paths[first + i]);
        at[i] = nodes[first + i];
      }
      for (size_t level = 0; level < kLevelsAtOnce; ++level) {
#pragma GCC unroll 8
        for (size_t i = 0; i < kAbreast; ++i) {
          at[i] = step<kNeeds>(tree_of(paths[first + i]), at[i], block, keys[i]);
        }
      }
      std::ranges::copy(at, &nodes[first]);
    }
    size_t n_open = 0;
    for (size_t i = 0; i < n_paths; ++i) {
      const uint32_t path = paths[n_open] = paths[i];
      const uint32_t node = ends[path] = nodes[n_open] = nodes[i];
      n_open += tree_of(path).is_leaf(node) ? 0 : 1;
    }
    n_paths = n_open;
  }
}

template <unsigned kNeeds = 0, class... Args>
HWY_INLINE void walk_with(unsigned needs, const Args &...args) {
  if (needs == kNeeds) {
    walk<kNeeds>(args...);
  } else if constexpr (kNeeds < (kGaps | kLevels | kRare)) {
    walk_with<kNeeds + 1>(needs, args...);
  }
}

}  // namespace

void walk_rows(const Tree &tree, const KeyBlock &block, std::span<const uint32_t> rows,
               uint32_t *nodes) {
  walk_with(
      needs_of(tree, block), rows.size(), [&](uint32_t) -> const Tree & { return tree; },
      [&](uint32_t path) { return block.row(rows[path]); }, block, nodes);
}

void walk_trees(std::span<const Tree> trees, const KeyBlock &block, uint32_t row, uint32_t *nodes) {
  unsigned needs = 0;
  for (const Tree &tree : trees) needs |= needs_of(tree, block);
  walk_with(
      needs, trees.size(), [&](uint32_t path) -> const Tree & { return trees[path]; },
      [keys = block.row(row)](uint32_t) { return keys; }, block, nodes);
}

}  // namespace rforest::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rforest {

HWY_EXPORT(walk_rows);
HWY_EXPORT(walk_trees);

void walk_rows(const Tree &tree, const KeyBlock &block, std::span<const uint32_t> rows,
               uint32_t *nodes) {
  HWY_DYNAMIC_DISPATCH(walk_rows)(tree, block, rows, nodes);
}

void walk_trees(std::span<const Tree> trees, const KeyBlock &block, uint32_t row, uint32_t *nodes) {
  HWY_DYNAMIC_DISPATCH(walk_trees)(trees, block, row, nodes);
}

}  // namespace rforest
#endif
