#pragma once

#include "analysis/inspection/tree_view.hpp"

namespace rforest {

// One row a node, in the order of their numbers.
Table node_table(const TreeView &view);

}  // namespace rforest
