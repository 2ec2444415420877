#include "analysis/inspection/tree_view.hpp"

#include "runtime/error.hpp"

namespace rforest {
namespace {

const Tree &tree_at(const Forest &forest, size_t index) {
  if (index >= forest.trees.size()) {
    reject("there is no tree {}; the last is tree {}", index, forest.trees.size() - 1);
  }
  return forest.trees[index];
}

}  // namespace

TreeView::TreeView(const Forest &forest, size_t index)
    : forest_(forest), tree_(tree_at(forest, index)), depths_(tree_.n_nodes()) {
  for (uint32_t node = 0; node < depths_.size(); ++node) {
    if (tree_.is_leaf(node)) continue;
    depths_[tree_.left(node)] = depths_[tree_.right(node)] = depths_[node] + 1;
  }
}

std::vector<std::string_view> TreeView::left_levels(const Split &split) const {
  const Schema &schema = forest_.schema;
  const auto levels = schema.field(split.feature).levels();
  std::vector<std::string_view> left;
  for (size_t level = 0; level < levels.size(); ++level) {
    const double position = schema.is_categorical(split.feature)
                                ? tree_.level_position(schema.first_slot(split.feature) + level)
                                : static_cast<double>(level);
    if (position <= split.threshold) left.emplace_back(levels[level]);
  }
  return left;
}

}  // namespace rforest
