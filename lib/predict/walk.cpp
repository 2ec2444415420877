// A path through a deep tree is a chain of dependent loads with unpredictable turns. So many paths
// advance together, without branches, and those that have ended are dropped every few levels. The
// steps are scalar, but are built for each target to get its bit instructions.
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

namespace hn = hwy::HWY_NAMESPACE;

// What a step has to allow for. Each costs a little, so each combination has its own code.
constexpr unsigned kGaps = 1;
constexpr unsigned kLevels = 2;
constexpr unsigned kRare = 4;  // wide trees, fine thresholds and sparse rows

constexpr size_t kAbreast = 5;  // as many as fit the registers
constexpr size_t kStepsAtOnce = 3;

struct Path {
  const Key *keys;
  uint32_t node;
  uint32_t index;
};
using Paths = std::array<Path, kWalkSize + kAbreast>;

unsigned needs_of(const Tree &tree, const KeyBlock &block) {
  const bool is_rare =
      tree.is_wide() || tree.has_fine_thresholds() || !block.slot_offsets().empty();
  return (block.has_gaps() ? kGaps : 0) | (tree.level_keys().empty() ? 0 : kLevels) |
         (is_rare ? kRare : 0);
}

// A threshold that is a float is at or above all that has its key, so only a fine one sends a tie
// to the right.
HWY_NOINLINE bool tie_goes_right(const Tree &tree, uint32_t node, const KeyBlock &block,
                                 uint32_t row) {
  if (tree.is_leaf(node)) return false;
  const Split split = tree.split(node);
  return split.threshold != float_of(tree.nodes()[node].key) &&
         block.value(row, split.feature) > split.threshold;
}

template <unsigned kNeeds>
HWY_INLINE uint32_t step(const Tree &tree, const Path &path, const KeyBlock &block, uint32_t row) {
  const Tree::Node &node = tree.nodes()[path.node];
  const uint32_t left = node.link >> tree.child_shift();
  // The masked link is twice the slot, which an address can scale without a shift.
  size_t twice_slot = node.link & tree.slot_mask();
  if constexpr ((kNeeds & kRare) != 0) {
    const size_t slot = tree.slot(path.node);
    twice_slot = 2 * (block.slot_offsets().empty() ? slot : block.slot_offsets()[slot]);
  }
  Key key =
      *reinterpret_cast<const Key *>(reinterpret_cast<const char *>(path.keys) + 2 * twice_slot);
  if constexpr ((kNeeds & kLevels) != 0) {
    const auto levels = tree.level_keys();
    // All ones if the key is below the count. From a comparison, g++ would make a branch.
    const auto is_level = static_cast<Key>((uint64_t{key} - levels.size()) >> 32);
    key = (levels.empty() ? 0 : levels[key & is_level]) | (key & ~is_level);
  }
  if constexpr ((kNeeds & kRare) != 0) {
    if (HWY_UNLIKELY(key == node.key))
      return tie_goes_right(tree, path.node, block, row) ? left + 1 : left;
  }
  // Subtracting 1 wraps a gap, and nothing else, from the least key to the greatest.
  const Key wrap = (kNeeds & kGaps) != 0 ? node.link & 1 : 0;
  return key - wrap > node.key - wrap ? left + 1 : left;
}

// The path with index i takes row_of(i) through tree_of(i).
template <unsigned kNeeds, class TreeOf, class RowOf>
HWY_NOINLINE void walk(Path *HWY_RESTRICT paths, size_t n_paths, TreeOf tree_of, RowOf row_of,
                       const KeyBlock &block, uint32_t *HWY_RESTRICT ends) {
  const auto advance = [&](const Path &path) {
    return step<kNeeds>(tree_of(path.index), path, block, row_of(path.index));
  };
  while (n_paths > 0) {
    std::fill_n(paths + n_paths, kAbreast, paths[0]);
    for (size_t first = 0; first < n_paths; first += kAbreast) {
      std::array<Path, kAbreast> some;
      for (size_t i = 0; i < kAbreast; ++i) some[i] = paths[first + i];
#pragma GCC unroll 8
      for (size_t n_steps = 0; n_steps < kStepsAtOnce; ++n_steps) {
#pragma GCC unroll 8
        for (Path &path : some) path.node = advance(path);
      }
      for (size_t i = 0; i < kAbreast; ++i) paths[first + i].node = some[i].node;
    }
    // One more step shows which paths have ended.
    size_t n_open = 0;
    for (size_t i = 0; i < n_paths; ++i) {
      const Path path = paths[i];
      const uint32_t next = ends[path.index] = advance(path);
      paths[n_open] = {path.keys, next, path.index};
      n_open += next != path.node ? 1 : 0;
    }
    n_paths = n_open;
  }
}

// Calls `action` with `needs` as a compile-time constant.
template <unsigned kNeeds = 0, class Action>
HWY_INLINE void with_needs(unsigned needs, const Action &action) {
  if (needs == kNeeds) {
    action(std::integral_constant<unsigned, kNeeds>());
  } else if constexpr (kNeeds < (kGaps | kLevels | kRare)) {
    with_needs<kNeeds + 1>(needs, action);
  }
}

template <class... Args>
HWY_INLINE void walk_with(unsigned needs, const Args &...args) {
  with_needs(needs, [&](auto constant) { walk<constant>(args...); });
}

template <unsigned kNeeds>
HWY_NOINLINE void step_each(const Tree &tree, const KeyBlock &block, std::span<const uint32_t> rows,
                            uint32_t *HWY_RESTRICT nodes) {
  for (size_t i = 0; i < rows.size(); ++i) {
    nodes[i] = step<kNeeds>(tree, {block.row(rows[i]), nodes[i], 0}, block, rows[i]);
  }
}

// Points each path at a copy of its row in which levels are already this tree's positions.
void place_levels(const Tree &tree, const KeyBlock &block, std::span<Path> paths) {
  const hn::ScalableTag<Key> d;
  const size_t width = block.width();
  const Key *level_keys = tree.level_keys().data();
  Key *copy = block.spare_rows();
  for (Path &path : paths) {
    for (size_t slot = 0; slot < width; slot += hn::Lanes(d)) {
      hn::StoreU(hn::LoadU(d, path.keys + slot), d, copy + slot);
    }
    for (const size_t slot : block.categorical_slots()) copy[slot] = level_keys[path.keys[slot]];
    path.keys = copy;
    copy += width;
  }
}

}  // namespace

void walk_rows(const Tree &tree, const KeyBlock &block, std::span<const uint32_t> rows,
               uint32_t *nodes) {
  Paths paths;
  for (uint32_t i = 0; i < rows.size(); ++i) paths[i] = {block.row(rows[i]), 0, i};
  unsigned needs = needs_of(tree, block);
  if ((needs & kLevels) != 0 && block.spare_rows() != nullptr) {
    place_levels(tree, block, std::span(paths).first(rows.size()));
    needs -= kLevels;
  }
  walk_with(
      needs, paths.data(), rows.size(), [&](uint32_t) -> const Tree & { return tree; },
      [&](uint32_t i) { return rows[i]; }, block, nodes);
}

void walk_trees(std::span<const Tree> trees, const KeyBlock &block, uint32_t row, uint32_t *nodes) {
  Paths paths;
  unsigned needs = 0;
  for (uint32_t i = 0; i < trees.size(); ++i) {
    paths[i] = {block.row(row), 0, i};
    needs |= needs_of(trees[i], block);
  }
  walk_with(
      needs, paths.data(), trees.size(), [&](uint32_t i) -> const Tree & { return trees[i]; },
      [row](uint32_t) { return row; }, block, nodes);
}

void step_rows(const Tree &tree, const KeyBlock &block, std::span<const uint32_t> rows,
               uint32_t *nodes) {
  with_needs(needs_of(tree, block),
             [&](auto needs) { step_each<needs>(tree, block, rows, nodes); });
}

}  // namespace rforest::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rforest {

HWY_EXPORT(walk_rows);
HWY_EXPORT(walk_trees);
HWY_EXPORT(step_rows);

void walk_rows(const Tree &tree, const KeyBlock &block, std::span<const uint32_t> rows,
               uint32_t *nodes) {
  HWY_DYNAMIC_DISPATCH(walk_rows)(tree, block, rows, nodes);
}

void walk_trees(std::span<const Tree> trees, const KeyBlock &block, uint32_t row, uint32_t *nodes) {
  HWY_DYNAMIC_DISPATCH(walk_trees)(trees, block, row, nodes);
}

void step_rows(const Tree &tree, const KeyBlock &block, std::span<const uint32_t> rows,
               uint32_t *nodes) {
  HWY_DYNAMIC_DISPATCH(step_rows)(tree, block, rows, nodes);
}

}  // namespace rforest
#endif
