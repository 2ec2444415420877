#pragma once

#include <cstddef>
#include <string>

#include "analysis/inspection/tree_view.hpp"

namespace rforest {

// The nodes down to `max_depth` in the DOT language, named by their numbers.
std::string graphviz(const TreeView &view, size_t max_depth);

}  // namespace rforest
