#include "analysis/inspection/graphviz.hpp"
#include "analysis/inspection/node_table.hpp"
#include "handles.hpp"

using namespace rforest;
using namespace rforest::capi;

rf_error *rf_tree_nodes(const rf_forest *forest, size_t tree, rf_table **out) {
  return returning(out, [&] { return node_table({model_of(forest), tree}); });
}

rf_error *rf_tree_graphviz(const rf_forest *forest, size_t tree, size_t max_depth, rf_bytes **out) {
  return returning(out, [&] {
    return graphviz({model_of(forest), tree}, max_depth > 0 ? max_depth : SIZE_MAX);
  });
}
