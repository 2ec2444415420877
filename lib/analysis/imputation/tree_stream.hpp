#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>

#include "train/training_set.hpp"

namespace rforest {

// `leaves` has the leaf that each row reaches in the tree.
using TreeReader =
    std::function<void(const Tree &tree, std::span<const uint32_t> leaves, size_t worker)>;

// Grows a forest without keeping it. Each tree, with the leaves that `rows` reach in it, goes to
// `read` on the worker that grew it. `commit` then follows on that worker, for one tree at a time
// and in their order. `rows` are in the terms of the set's schema.
void stream_trees(const Params &params, const TrainingSet &set, const Table &rows, Call &call,
                  const TreeReader &read, const std::function<void(size_t worker)> &commit);

}  // namespace rforest
