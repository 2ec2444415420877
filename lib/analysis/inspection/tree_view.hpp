#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "model/forest.hpp"
#include "model/node_stats.hpp"

namespace rforest {

// One tree of a forest in the user's terms. Borrows the forest.
class TreeView {
 public:
  // Throws if there is no such tree.
  TreeView(const Forest &forest, size_t index);

  const Forest &forest() const { return forest_; }
  const Tree &tree() const { return tree_; }
  uint32_t depth(uint32_t node) const { return depths_[node]; }

  // For a split on a categorical or ordered feature: all its levels that go left, in their order.
  std::vector<std::string_view> left_levels(const Split &split) const;

  // Children come before their parent.
  void for_each_node(const std::function<void(uint32_t, const NodeStats &)> &visit) const {
    rforest::for_each_node(tree_, forest_.params.criterion, forest_.outputs.size(), visit);
  }

 private:
  const Forest &forest_;
  const Tree &tree_;
  std::vector<uint32_t> depths_;
};

}  // namespace rforest
