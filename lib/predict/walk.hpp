#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "model/tree.hpp"
#include "predict/key_block.hpp"

namespace rforest {

// Writes the node at which each of the block's `rows` ends in the tree.
void walk_rows(const Tree &tree, const KeyBlock &block, std::span<const uint32_t> rows,
               uint32_t *nodes);

// Takes each of the `rows` from its node to the child that it goes to. One at a leaf stays there.
void step_rows(const Tree &tree, const KeyBlock &block, std::span<const uint32_t> rows,
               uint32_t *nodes);

// Writes the node at which one row of the block ends in each of the trees.
void walk_trees(std::span<const Tree> trees, const KeyBlock &block, uint32_t row, uint32_t *nodes);

}  // namespace rforest
