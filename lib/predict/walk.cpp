// A path through a deep tree is a chain of dependent loads with unpredictable turns. So many paths
// advance together, without branches, and those that have ended are dropped every few levels. The
// steps are scalar, but are built for each target to get its bit instructions.
#include "predict/walk.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <type_traits>
#include <utility>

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

constexpr size_t kAbreast = 8;
constexpr size_t kStepsAtOnce = 4;

template <class T>
using ByPath = std::array<T, kWalkSize + kVectorSlack>;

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
HWY_INLINE uint32_t step(const Tree &tree, uint32_t at, const Key *keys, const KeyBlock &block,
                         uint32_t row) {
  const Tree::Node &node = tree.nodes()[at];
  const uint32_t left = node.link >> tree.child_shift();
  // The masked link is twice the slot, which an address can scale without a shift.
  size_t twice_slot = node.link & tree.slot_mask();
  if constexpr ((kNeeds & kRare) != 0) {
    const size_t slot = tree.slot(at);
    twice_slot = 2 * (block.slot_offsets().empty() ? slot : block.slot_offsets()[slot]);
  }
  Key key = *reinterpret_cast<const Key *>(reinterpret_cast<const char *>(keys) + 2 * twice_slot);
  if constexpr ((kNeeds & kLevels) != 0) {
    const auto levels = tree.level_keys();
    // All ones if the key is below the count. From a comparison, g++ would make a branch.
    const auto is_level = static_cast<Key>((uint64_t{key} - levels.size()) >> 32);
    key = (levels.empty() ? 0 : levels[key & is_level]) | (key & ~is_level);
  }
  if constexpr ((kNeeds & kRare) != 0) {
    if (HWY_UNLIKELY(key == node.key))
      return tie_goes_right(tree, at, block, row) ? left + 1 : left;
  }
  // Subtracting 1 wraps a gap, and nothing else, from the least key to the greatest.
  const Key wrap = (kNeeds & kGaps) != 0 ? node.link & 1 : 0;
  return key - wrap > node.key - wrap ? left + 1 : left;
}

// Paths that are still open, or that have ended.
struct Paths {
  HWY_ALIGN ByPath<uint32_t> numbers;
  HWY_ALIGN ByPath<uint32_t> nodes;
  size_t size = 0;

  template <class Mask, class Lanes>
  HWY_INLINE void add(Mask wanted, Lanes more_numbers, Lanes more_nodes) {
    const hn::DFromV<Lanes> d;
    hn::StoreU(hn::Compress(more_numbers, wanted), d, &numbers[size]);
    hn::StoreU(hn::Compress(more_nodes, wanted), d, &nodes[size]);
    size += hn::CountTrue(d, wanted);
  }
};

// A path has ended if its last step left it at the node `before`.
HWY_INLINE void set_aside_ended(Paths &open, const ByPath<uint32_t> &before, Paths &ended) {
  const hn::ScalableTag<uint32_t> d;
  for (size_t i = 0, n_paths = std::exchange(open.size, 0); i < n_paths; i += hn::Lanes(d)) {
    const auto numbers = hn::Load(d, &open.numbers[i]);
    const auto nodes = hn::Load(d, &open.nodes[i]);
    const auto is_path = hn::FirstN(d, std::min(n_paths - i, hn::Lanes(d)));
    const auto stayed = nodes == hn::LoadU(d, &before[i]);
    ended.add(hn::And(stayed, is_path), numbers, nodes);
    open.add(hn::AndNot(stayed, is_path), numbers, nodes);
  }
}

// Path i takes row_of(i), whose keys are keys_of(i), through tree_of(i).
template <unsigned kNeeds, class TreeOf, class KeysOf, class RowOf>
HWY_NOINLINE void walk(size_t n_paths, TreeOf tree_of, KeysOf keys_of, RowOf row_of,
                       const KeyBlock &block, uint32_t *HWY_RESTRICT ends) {
  Paths open;
  Paths ended;
  ByPath<uint32_t> before;
  open.size = n_paths;
  std::iota(open.numbers.begin(), open.numbers.begin() + n_paths, 0);
  std::fill_n(open.nodes.begin(), n_paths, 0);
  while (open.size > 0) {
    // Path 0 starts again to fill the last group.
    std::fill_n(&open.numbers[open.size], kAbreast, 0);
    std::fill_n(&open.nodes[open.size], kAbreast, 0);
    for (size_t first = 0; first < open.size; first += kAbreast) {
      std::array<uint32_t, kAbreast> nodes;
      for (size_t i = 0; i < kAbreast; ++i) nodes[i] = open.nodes[first + i];
#pragma GCC unroll 8
      for (size_t n_steps = 1; n_steps <= kStepsAtOnce; ++n_steps) {
#pragma GCC unroll 8
        for (size_t i = 0; i < kAbreast; ++i) {
          const uint32_t path = open.numbers[first + i];
          if (n_steps == kStepsAtOnce) before[first + i] = nodes[i];
          nodes[i] = step<kNeeds>(tree_of(path), nodes[i], keys_of(path), block, row_of(path));
          if (n_steps == kStepsAtOnce) open.nodes[first + i] = nodes[i];
        }
      }
    }
    set_aside_ended(open, before, ended);
  }
  for (size_t i = 0; i < n_paths; ++i) ends[ended.numbers[i]] = ended.nodes[i];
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
    nodes[i] = step<kNeeds>(tree, nodes[i], block.row(rows[i]), block, rows[i]);
  }
}

// Points at a copy of each row in which levels are already this tree's positions.
void place_levels(const Tree &tree, const KeyBlock &block, std::span<const Key *> rows) {
  const hn::ScalableTag<Key> d;
  const size_t width = block.width();
  const Key *level_keys = tree.level_keys().data();
  Key *copy = block.spare_rows();
  for (const Key *&keys : rows) {
    for (size_t slot = 0; slot < width; slot += hn::Lanes(d)) {
      hn::StoreU(hn::LoadU(d, keys + slot), d, copy + slot);
    }
    for (const size_t slot : block.categorical_slots()) copy[slot] = level_keys[keys[slot]];
    keys = copy;
    copy += width;
  }
}

}  // namespace

void walk_rows(const Tree &tree, const KeyBlock &block, std::span<const uint32_t> rows,
               uint32_t *nodes) {
  ByPath<const Key *> keys;
  for (size_t i = 0; i < rows.size(); ++i) keys[i] = block.row(rows[i]);
  unsigned needs = needs_of(tree, block);
  if ((needs & kLevels) != 0 && block.spare_rows() != nullptr) {
    place_levels(tree, block, std::span(keys).first(rows.size()));
    needs -= kLevels;
  }
  walk_with(
      needs, rows.size(), [&](uint32_t) -> const Tree & { return tree; },
      [&](uint32_t i) { return keys[i]; }, [&](uint32_t i) { return rows[i]; }, block, nodes);
}

void walk_trees(std::span<const Tree> trees, const KeyBlock &block, uint32_t row, uint32_t *nodes) {
  unsigned needs = 0;
  for (const Tree &tree : trees) needs |= needs_of(tree, block);
  walk_with(
      needs, trees.size(), [trees](uint32_t i) -> const Tree & { return trees[i]; },
      [keys = block.row(row)](uint32_t) { return keys; }, [row](uint32_t) { return row; }, block,
      nodes);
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
