#include "model/forest.hpp"

#include <set>

#include "runtime/error.hpp"

namespace rforest {

void Forest::list_few_features() {
  constexpr size_t kVeryMany = 1024;
  size_t n_splits = 0;
  for (const Tree &tree : trees) n_splits += tree.n_nodes() / 2;

  std::set<uint32_t> used;
  if (schema.size() >= kVeryMany && n_splits <= schema.size()) {
    for (const Tree &tree : trees) {
      for (uint32_t node = 0; node < tree.n_nodes(); ++node) {
        if (!tree.is_leaf(node)) used.insert(tree.feature(node));
      }
    }
  }
  if (used.size() >= schema.size() / 4) used.clear();
  few_features = std::vector(used.begin(), used.end());
}

const OutOfBag &Forest::out_of_bag_results() const {
  if (out_of_bag) return *out_of_bag;
  reject("the model has no out-of-bag figures, because {}",
         params.oob_score ? "no tree left a row out; fit with bootstrap=true or a lower max_samples"
                          : "it was merged, or fitted with oob_score=false; they can be computed "
                            "from the training rows");
}

}  // namespace rforest
