#include "model/tree.hpp"

#include <algorithm>

namespace rforest {

Split Tree::split(uint32_t node) const {
  const auto fine = std::ranges::lower_bound(fine_thresholds_, node, {}, &FineThreshold::node);
  const bool is_fine = fine != fine_thresholds_.end() && fine->node == node;
  return {feature(node), is_fine ? fine->threshold : float_of(nodes_[node].key),
          (nodes_[node].link & 1) == 0};
}

}  // namespace rforest
