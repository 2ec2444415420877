#pragma once

#include "io/archive.hpp"
#include "model/forest.hpp"
#include "model/tree_builder.hpp"

namespace rforest {

// A tree is stored in preorder, without links, so whatever loads is a tree.
void write_tree(Writer &out, const Forest &forest, const Tree &tree);

// `forest` has its schema and outputs, and `builder` was made for them.
Tree read_tree(Reader &in, const Forest &forest, TreeBuilder &builder);

}  // namespace rforest
