// Where a row would end if it took one feature's value from another row, its donor, for every
// feature at once.
//
// The row keeps to its own path down to the first node that splits on the feature and sends the
// donor the other way. Only at such a fork does a detour begin, so the work follows the depth of
// the tree and not the number of features.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "predict/walk.hpp"

namespace rforest {

struct Detour {
  uint32_t path;  // the row's position among those walked
  uint32_t feature;
  uint32_t node;
};

// Borrows the block, and keeps its memory from one walk to the next.
class DetourWalker {
 public:
  explicit DetourWalker(const KeyBlock &block)
      : block_(block), has_forked_(ceil_div(block.width(), 64) * kWalkSize) {}

  // Takes up to kWalkSize rows of the block, each with its donor. Writes the node at which each
  // ends as it is, and returns their detours, each with the node at which it ends.
  std::span<const Detour> walk(const Tree &tree, std::span<const uint32_t> rows,
                               const uint32_t *donors, uint32_t *ends);

 private:
  std::span<Detour> find_forks(const Tree &tree, std::span<const uint32_t> rows,
                               const uint32_t *donors, uint32_t *ends);
  std::span<Detour> keep_first(std::span<Detour> forks);
  void follow(const Tree &tree, const uint32_t *rows, const uint32_t *donors,
              std::span<Detour> detours) const;

  const KeyBlock &block_;
  std::vector<Detour> detours_;
  std::vector<uint64_t> has_forked_;  // a bit for each feature and path; all 0 between walks
};

}  // namespace rforest
