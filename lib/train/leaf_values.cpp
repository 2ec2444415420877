#include "train/leaf_values.hpp"

#include <algorithm>
#include <utility>
#include <vector>

namespace rforest {
namespace {

using WeightedValues = std::vector<std::pair<double, double>>;

void add_distinct(WeightedValues &weighted, LeafValues &values) {
  std::ranges::sort(weighted);
  double weight_so_far = 0;
  for (size_t i = 0; i < weighted.size(); ++i) {
    const auto [value, weight] = weighted[i];
    weight_so_far += weight;
    if (i + 1 == weighted.size() || weighted[i + 1].first != value) {
      values.add({value, weight_so_far});
    }
  }
}

}  // namespace

void keep_leaf_values(Tree &tree, const TrainingPlan &plan, const NodeRows &rows) {
  const auto draw_weights = plan.sampler.draw_weights();
  LeafValues values;
  WeightedValues weighted;
  for (uint32_t leaf = 0, first = 0; leaf < tree.n_leaves(); first += tree.leaf_rows(leaf++)) {
    const auto members = rows.rows.subspan(first, tree.leaf_rows(leaf));
    for (size_t o = 0; o < plan.set.y.size(); ++o) {
      const std::vector<double> &y = plan.set.y[o];
      const double mean = tree.leaf_means(leaf)[o];
      if (std::ranges::any_of(members, [&](int32_t row) { return y[row] != mean; })) {
        weighted.clear();
        const int32_t *count = rows.counts + first;
        for (const int32_t row : members) {
          weighted.emplace_back(y[row], *count++ * (draw_weights.empty() ? 1 : draw_weights[row]));
        }
        add_distinct(weighted, values);
      }
      values.end_list();
    }
  }
  tree.keep(values);
}

}  // namespace rforest
