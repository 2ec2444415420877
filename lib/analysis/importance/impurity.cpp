#include "analysis/importance/impurity.hpp"

#include <algorithm>
#include <numeric>
#include <string>

#include "analysis/inspection/feature_names.hpp"
#include "model/node_stats.hpp"
#include "runtime/parallel.hpp"
#include "runtime/random.hpp"
#include "train/grower.hpp"

namespace rforest {
namespace {

// `tree_of(index, worker)` gives each of the trees that `params` ask for.
template <class TreeOf>
std::vector<double> mean_gain_shares(const Params &params, size_t n_features, size_t n_outputs,
                                     Call &call, Stage &stage, const TreeOf &tree_of) {
  constexpr uint32_t kNodesBetweenPolls = 4096;
  PerWorker<std::vector<double>> gains_of(call);
  const auto sum_gains = [&](size_t t, size_t worker) {
    const Tree &tree = tree_of(t, worker);
    std::vector<double> &gains = gains_of.get(worker);
    gains.assign(n_features, 0);
    for_each_node(tree, params.criterion, n_outputs, [&](uint32_t node, const NodeStats &stats) {
      if (node % kNodesBetweenPolls == 0) call.poll();
      if (stats.gain > 0) gains[tree.feature(node)] += stats.gain;
    });
  };

  std::vector<double> shares(n_features);
  double n_trees = 0;
  const auto add_shares = [&](size_t, size_t worker) {
    stage.advance();
    const std::vector<double> &gains = gains_of.get(worker);
    const double total = std::accumulate(gains.begin(), gains.end(), 0.0);
    if (total == 0) return;
    ++n_trees;
    for (size_t j = 0; j < n_features; ++j) shares[j] += gains[j] / total;
  };
  parallel_for_ordered(call, "summing gains", params.n_estimators, sum_gains, add_shares);
  for (double &share : shares) share /= std::max(n_trees, 1.0);
  return shares;
}

// Features and shadows go by these names, which cannot collide as the user's might.
std::string name_by_position(size_t j) { return std::to_string(j); }

// A feature keeps its chance of being tried at a node, and its shadow has its constraint.
Params params_with_shadows(const Params &fitted, const Schema &schema) {
  Params params = fitted;
  params.random_state = stream_seed(fitted.seed(), Stream::Importance);
  params.quantiles = false;
  const auto n_tried = static_cast<double>(2 * fitted.max_features.of(schema.size()));
  params.max_features = {MaxFeatures::Rule::Given, {n_tried}};

  const LabelIndex names(display_names(schema));
  params.monotonic_cst.clear();
  for (const auto &[name, trend] : fitted.monotonic_cst) {
    if (const auto j = names.find(name)) {
      params.monotonic_cst[name_by_position(*j)] = trend;
      params.monotonic_cst[name_by_position(schema.size() + *j)] = trend;
    }
  }
  return params;
}

// All shadows share one shuffle, so that they are related to each other as the features are.
void add_shadows(TrainingSet &set, uint64_t seed, Call &call) {
  const size_t n_features = set.schema.size();
  std::vector<Feature> features;
  for (size_t j = 0; j < 2 * n_features; ++j) {
    features.push_back(set.schema.feature(j % n_features));
    features.back().field.name = name_by_position(j);
  }
  set.schema = Schema(std::move(features));

  std::vector<uint32_t> donors = set.present;
  Random(stream_seed(seed, Stream::Synthetic)).shuffle(std::span(donors));
  set.x.columns.resize(2 * n_features, Column({}, Cells{}));
  parallel_for(call, "shuffling", n_features, [&](size_t j, size_t) {
    const std::vector<double> values = set.x.columns[j].values(set.n_rows());
    std::vector<double> shadow(values.size(), kMissing);
    for (size_t i = 0; i < donors.size(); ++i) shadow[set.present[i]] = values[donors[i]];
    set.x.columns[n_features + j] = Column(set.schema.field(j), std::move(shadow));
  });
}

}  // namespace

std::vector<double> impurity_importance(const Forest &forest, Call &call, Stage &stage) {
  return mean_gain_shares(forest.params, forest.schema.size(), forest.outputs.size(), call, stage,
                          [&](size_t t, size_t) -> const Tree & { return forest.trees[t]; });
}

std::vector<double> corrected_importance(const Params &fitted, TrainingSet set, Call &call,
                                         Stage &stage) {
  const size_t n_features = set.schema.size();
  set.x.check_can_be_dense("corrected importance");
  const Params params = params_with_shadows(fitted, set.schema);
  add_shadows(set, params.seed(), call);
  const CodedTable codes(set, call);
  const TrainingPlan plan(set, codes, params, call);
  PerWorker<Grower> growers(call);
  std::vector<double> shares = mean_gain_shares(
      params, 2 * n_features, set.outputs.size(), call, stage, [&](size_t t, size_t worker) {
        return growers.get(worker, plan, call).grow(plan.tree_seed(t));
      });
  for (size_t j = 0; j < n_features; ++j) shares[j] -= shares[n_features + j];
  shares.resize(n_features);
  return shares;
}

}  // namespace rforest
