#include "train/extend.hpp"

#include <algorithm>
#include <iterator>
#include <unordered_set>
#include <utility>

#include "params/param_table.hpp"
#include "runtime/limits.hpp"
#include "train/fit.hpp"
#include "train/out_of_bag.hpp"

namespace rforest {
namespace {

// Adds all the trees, or throws and adds none.
void append(Forest &forest, std::vector<Tree> trees) {
  const size_t n_trees = forest.trees.size();
  forest.trees.insert(forest.trees.end(), std::make_move_iterator(trees.begin()),
                      std::make_move_iterator(trees.end()));
  try {
    forest.list_few_features();
  } catch (...) {
    forest.trees.resize(n_trees);
    throw;
  }
  forest.params.n_estimators = forest.trees.size();
}

// Gives the forest `params` and any `trees` more, and out-of-bag results to match.
void revise(Forest &forest, Params params, std::vector<Tree> trees, const TrainingSet &set,
            Call &call) {
  const size_t n_trees = forest.trees.size();
  std::optional<OutOfBag> out_of_bag;
  std::swap(forest.params, params);
  std::swap(forest.out_of_bag, out_of_bag);
  try {
    append(forest, std::move(trees));
    if (forest.params.oob_score) add_out_of_bag(forest, set, redraw_bags(forest, set, call), call);
    const Ballot usable(forest, forest.params);  // weighted voting needs the figures
  } catch (...) {
    forest.trees.resize(n_trees);
    forest.params = std::move(params);
    forest.out_of_bag = std::move(out_of_bag);
    throw;
  }
}

void check_same_fields(std::span<const Field> ours, std::span<const Field> theirs,
                       const char *role) {
  if (ours.size() != theirs.size()) {
    fail(Fault::SchemaMismatch, "one forest's {} has {} columns and the other's {}", role,
         ours.size(), theirs.size());
  }
  for (size_t j = 0; j < ours.size(); ++j) {
    const auto differ = [&](const char *what) {
      fail(Fault::SchemaMismatch, "the forests differ in the {} of {} of {}", what,
           describe(ours[j], j), role);
    };
    if (ours[j].name != theirs[j].name) differ("name or place");
    if (ours[j].kind != theirs[j].kind) differ("kind");
    if (!std::ranges::equal(ours[j].levels(), theirs[j].levels()))
      differ("levels, or their order,");
  }
}

Outputs merged_outputs(const Outputs &ours, const Outputs &theirs) {
  check_same_fields(ours.fields(), theirs.fields(), "y");
  std::vector<Output> outputs;
  for (size_t o = 0; o < ours.size(); ++o) {
    Output &output = outputs.emplace_back(ours[o]);
    if (output.labels != theirs[o].labels) {
      fail(Fault::SchemaMismatch,
           "the forests differ in the classes of {} of y; give it as a categorical column with "
           "every class as a level",
           describe(output.field, o));
    }
    output.least = std::min(output.least, theirs[o].least);
    output.greatest = std::max(output.greatest, theirs[o].greatest);
  }
  return {ours.has_classes(), std::move(outputs)};
}

Schema merged_schema(const Schema &ours, const Schema &theirs, bool same_rows) {
  check_same_fields(ours.fields(), theirs.fields(), "x");
  std::vector<Feature> features;
  for (size_t j = 0; j < ours.size(); ++j) {
    auto &level_rows = features.emplace_back(ours.feature(j)).level_rows;
    for (size_t level = 0; level < level_rows.size() && !same_rows; ++level) {
      const size_t sum = size_t{level_rows[level]} + theirs.feature(j).level_rows[level];
      level_rows[level] = static_cast<uint32_t>(std::min<size_t>(sum, INT32_MAX));
    }
  }
  return Schema(std::move(features));
}

// A constraint that only one forest kept becomes 0, which still tells that it has moved some
// leaves.
Trends merged_trends(Trends ours, const Trends &theirs) {
  for (auto &[name, trend] : ours) {
    if (!theirs.contains(name) || theirs.at(name) != trend) trend = 0;
  }
  for (const auto &other : theirs) ours.emplace(other.first, 0);
  return ours;
}

// Whether one seed draws one bag under both.
bool same_sampling(const Params &a, const Params &b) {
  return a.bootstrap == b.bootstrap && a.max_samples == b.max_samples && a.sampling == b.sampling &&
         a.class_weight == b.class_weight;
}

void check_no_tree_in_common(const Forest &ours, const Forest &theirs) {
  std::unordered_set<uint64_t> seeds;
  for (const Tree &tree : ours.trees) seeds.insert(tree.seed());
  if (std::ranges::any_of(theirs.trees,
                          [&](const Tree &tree) { return seeds.contains(tree.seed()); })) {
    reject(
        "the forests have trees from the same rows and seed; give them different random_state "
        "values or ranges of trees");
  }
}

}  // namespace

void add_trees(Forest &forest, const Params &current, const Table &x, const Table *y,
               size_t n_trees, Call &call) {
  Params params = with_live_params(forest.params, current);
  const TreeRange range{forest.next_tree, n_trees};
  range.check();
  kTreeLimit.check(forest.trees.size() + n_trees);
  const TrainingSet set = TrainingSet::recall(forest, x, y, call);

  Params batch = forest.params;
  batch.n_estimators = n_trees;
  batch.oob_score = false;
  batch.voting = Voting::Soft;
  const CodedTable codes(set, call);
  Forest grown = grow_forest(TrainingPlan(set, codes, batch, call), call, range.first);
  revise(forest, std::move(params), std::move(grown.trees), set, call);
  forest.next_tree = grown.next_tree;
}

void recompute_out_of_bag(Forest &forest, const Params &current, const Table &x, const Table *y,
                          Call &call) {
  Params params = with_live_params(forest.params, current);
  params.oob_score = true;
  revise(forest, std::move(params), {}, TrainingSet::recall(forest, x, y, call), call);
}

void merge(Forest &into, const Params &current, const Forest &from) {
  if (into.params.task != from.params.task) {
    fail(Fault::SchemaMismatch, "one forest is for {} and the other for {}",
         task_name(into.params.task), task_name(from.params.task));
  }
  if (current.voting == Voting::Weighted) {
    reject(
        "voting=weighted needs the out-of-bag figures that a merge clears; set it again once they "
        "are recomputed");
  }
  kTreeLimit.check(into.trees.size() + from.trees.size());
  const bool same_rows =
      into.fingerprint == from.fingerprint && into.fingerprint != Forest::kMixedRows;
  if (same_rows || &into == &from) check_no_tree_in_common(into, from);
  Schema schema = merged_schema(into.schema, from.schema, same_rows);
  Outputs outputs = merged_outputs(into.outputs, from.outputs);
  Trends trends = merged_trends(into.params.monotonic_cst, from.params.monotonic_cst);
  append(into, from.trees);

  // Nothing below throws. The forest keeps only the promises that both made.
  into.schema = std::move(schema);
  into.outputs = std::move(outputs);
  if (!same_rows || !same_sampling(into.params, from.params)) into.fingerprint = Forest::kMixedRows;
  into.next_tree = std::max(into.next_tree, from.next_tree);
  into.out_of_bag.reset();
  into.params.oob_score = false;
  into.params.quantiles &= from.params.quantiles;
  into.params.monotonic_cst = std::move(trends);
}

}  // namespace rforest
