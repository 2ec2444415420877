// What brute force needs to know of a model, and the C API does not tell.
#pragma once

#include <vector>

#include "model/forest.hpp"
#include "support/frame.hpp"

namespace rforest::test {

const Forest &inside(const rf_forest *forest);

// For each tree, the weight that its bag gives each row: draws times the weight of a draw.
std::vector<Numbers> bags_of(const rf_forest *forest, const Frame &x, const Frame &y);

// The number that the tree compares for a cell: itself, or its level's position.
double place_of(const Tree &tree, const Schema &schema, size_t feature, double cell);

bool goes_left(const Split &split, double place);

// The node at which a row ends, found with plain comparisons of doubles.
uint32_t plain_walk(const Tree &tree, const Schema &schema, const Numbers &row);

}  // namespace rforest::test
