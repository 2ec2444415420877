#include "train/fit.hpp"

#include <utility>

#include "runtime/limits.hpp"
#include "runtime/parallel.hpp"
#include "train/grower.hpp"
#include "train/leaf_values.hpp"
#include "train/out_of_bag.hpp"

namespace rforest {
namespace {

// Refuses, before any tree is grown, a voting rule or cutoff that the forest could not honour.
void check_voting(const Forest &forest) {
  Params params = forest.params;
  if (params.voting == Voting::Weighted && !params.oob_score) {
    reject("voting=weighted needs each tree's out-of-bag accuracy, so oob_score must be true");
  }
  params.voting = Voting::Soft;
  const Ballot ballot(forest, params);
}

// A forest with no out-of-bag results yet, and the bags that they need.
std::pair<Forest, std::vector<LeftOut>> grow_trees(const TrainingPlan &plan, Call &call,
                                                   size_t first_tree) {
  const Params &params = plan.params;
  Forest forest{params, plan.set.schema, plan.set.outputs};
  check_voting(forest);
  forest.next_tree = first_tree + params.n_estimators;

  forest.trees.resize(params.n_estimators);
  std::vector<LeftOut> bags(params.oob_score ? params.n_estimators : 0);
  PerWorker<Grower> growers(call);
  parallel_for(call, "growing", params.n_estimators, [&](size_t t, size_t worker) {
    Grower &grower = growers.get(worker, plan, call);
    forest.trees[t] = grower.grow(plan.tree_seed(first_tree + t));
    if (params.quantiles) keep_leaf_values(forest.trees[t], plan, grower.rows_by_leaf());
    if (params.oob_score) bags[t] = LeftOut(grower.bag());
  });
  forest.list_few_features();
  return {std::move(forest), std::move(bags)};
}

}  // namespace

void TreeRange::check() const {
  if (count == 0) reject("n_trees is 0, but must be at least 1");
  kTreeLimit.check(count);
  if (first > SIZE_MAX - count)
    reject("first_tree is {}, which leaves no room for {} trees", first, count);
}

Forest grow_forest(const TrainingPlan &plan, Call &call, size_t first_tree) {
  auto [forest, bags] = grow_trees(plan, call, first_tree);
  if (plan.params.oob_score) add_out_of_bag(forest, plan.set, bags, call);
  return std::move(forest);
}

Forest fit(const Params &params, const Table &x, const Table *y, Call &call,
           std::optional<TreeRange> range) {
  Params seeded = params.seeded();
  if (range) {
    range->check();
    seeded.n_estimators = range->count;
  }
  const TrainingSet set = TrainingSet::prepare(seeded, x, y, call);
  // The codes are freed before the out-of-bag pass takes its own memory.
  auto [forest, bags] = grow_trees(TrainingPlan(set, CodedTable(set, call), seeded, call), call,
                                   range ? range->first : 0);
  if (seeded.oob_score) add_out_of_bag(forest, set, bags, call);
  forest.fingerprint = set.fingerprint(call);
  return std::move(forest);
}

}  // namespace rforest
