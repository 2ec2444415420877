#include "support/inside.hpp"

#include <cmath>

#include "handles.hpp"
#include "support/api.hpp"
#include "support/generate.hpp"
#include "train/sampler.hpp"

namespace rforest::test {

const Forest &inside(const rf_forest *forest) { return capi::model_of(forest); }

std::vector<Numbers> bags_of(const rf_forest *forest, const Frame &x, const Frame &y) {
  const Forest &model = inside(forest);
  const Lent lent_x(x);
  const Lent lent_y(y);
  Call call;
  const auto set =
      TrainingSet::recall(model, capi::table_of(lent_x, "x"), capi::optional_table(lent_y), call);
  const Sampler sampler(set, model.params, call);
  const auto weights = sampler.draw_weights();

  std::vector<Numbers> bags;
  Bag bag;
  for (const Tree &tree : model.trees) {
    sampler.draw(tree.seed(), bag);
    bags.push_back(tabulate(
        bag.size(), [&](size_t row) { return bag[row] * (weights.empty() ? 1 : weights[row]); }));
  }
  return bags;
}

double place_of(const Tree &tree, const Schema &schema, size_t feature, double cell) {
  if (!schema.is_categorical(feature) || std::isnan(cell)) return cell;
  return tree.level_position(schema.first_slot(feature) + static_cast<size_t>(cell));
}

bool goes_left(const Split &split, double place) {
  return std::isnan(place) ? split.missing_left : place <= split.threshold;
}

uint32_t plain_walk(const Tree &tree, const Schema &schema, const Numbers &row) {
  uint32_t node = 0;
  while (!tree.is_leaf(node)) {
    const Split split = tree.split(node);
    const double place = place_of(tree, schema, split.feature, row[split.feature]);
    node = goes_left(split, place) ? tree.left(node) : tree.right(node);
  }
  return node;
}

}  // namespace rforest::test
