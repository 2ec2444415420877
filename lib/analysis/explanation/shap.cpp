#include "analysis/explanation/shap.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "analysis/explanation/tree_shap.hpp"
#include "runtime/limits.hpp"
#include "runtime/parallel.hpp"

namespace rforest {
namespace {

constexpr Limit kShapLimit{1'000'000'000, "SHAP values are asked for in one call"};

struct Survey {
  size_t depth = 0;
  size_t n_points = 1;  // of its quadrature rule
};

// A path with n features gives polynomials of degree n - 1, which n / 2 points integrate exactly.
// Their factors are at most |t| + |1 - t| in size, so the error of q points also falls as
// exp(-2 q² / n), which is far below rounding at q = 5 √n.
size_t points_for(size_t n_features) {
  const auto enough = static_cast<size_t>(5 * std::sqrt(static_cast<double>(n_features))) + 1;
  return std::clamp<size_t>(ceil_div(n_features, 2), 1, enough);
}

// `uses` has a 0 for each feature, before and after.
Survey survey(const Tree &tree, std::vector<uint32_t> &uses) {
  std::vector<uint32_t> path;
  size_t n_features = 0;
  size_t most_features = 0;
  size_t depth = 0;
  for (uint32_t node = 0;; node = tree.right(path.back())) {
    for (; !tree.is_leaf(node); node = tree.left(node)) {
      path.push_back(node);
      if (uses[tree.feature(node)]++ == 0) ++n_features;
    }
    depth = std::max(depth, path.size());
    most_features = std::max(most_features, n_features);
    for (; !path.empty() && node == tree.right(path.back()); path.pop_back()) {
      node = path.back();
      if (--uses[tree.feature(node)] == 0) --n_features;
    }
    if (path.empty()) return {depth, points_for(most_features)};
  }
}

// Adds the tree's terms, averaged over its leaves by their weight.
void add_mean_terms(const LeafShares &shares, size_t t, std::vector<double> &sums) {
  const Tree &tree = shares.forest().trees[t];
  double weight = 0;
  for (uint32_t leaf = 0; leaf < tree.n_leaves(); ++leaf) weight += tree.leaf_weight(leaf);
  for (uint32_t leaf = 0; leaf < tree.n_leaves(); ++leaf) {
    const double cover = tree.leaf_weight(leaf) / weight;
    shares.for_each_term(t, leaf, [&](size_t share, double term) { sums[share] += cover * term; });
  }
}

// What explaining any row needs to know of the forest.
struct ShapPlan {
  ShapPlan(const LeafShares &shares, Call &call) : base_sums(shares.forest().outputs.n_shares()) {
    const Forest &forest = shares.forest();
    surveys.resize(forest.trees.size());
    PerWorker<std::vector<uint32_t>> uses(call);
    PerWorker<std::vector<double>> means(call);
    parallel_for_ordered(
        call, "surveying", surveys.size(),
        [&](size_t t, size_t worker) {
          surveys[t] = survey(forest.trees[t], uses.get(worker, forest.schema.size()));
          means.get(worker).assign(base_sums.size(), 0);
          add_mean_terms(shares, t, means.get(worker));
        },
        [&](size_t t, size_t worker) {
          for (size_t i = 0; i < base_sums.size(); ++i) base_sums[i] += means.get(worker)[i];
          const auto [depth, n_points] = surveys[t];
          rules.try_emplace(n_points, n_points);
          most = {std::max(most.depth, depth), std::max(most.n_points, n_points)};
        });
  }

  std::vector<double> base_sums;  // by share
  std::vector<Survey> surveys;    // by tree
  Survey most;
  std::map<size_t, Quadrature> rules;  // by number of points
};

// As many as leave every thread an even part of the rows, within a bound on its memory.
size_t lanes_for(const Forest &forest, const Survey &most, size_t n_rows, size_t n_threads) {
  constexpr size_t kMostNumbers = size_t{4} << 20;
  const size_t n_shares = forest.outputs.n_shares();
  const size_t per_lane = most.n_points * (most.depth + n_shares) + n_shares * forest.schema.size();
  const size_t n_blocks = round_up(n_rows / (kMostLanes + 1) + 1, n_threads);
  const size_t n_lanes = std::min(ceil_div(n_rows, n_blocks), kMostNumbers / per_lane);
  return std::clamp(round_up(n_lanes, kLaneStep), kLaneStep, kMostLanes);
}

std::vector<Field> shap_fields(const Forest &forest) {
  std::vector<Field> fields;
  for (const Field &share : forest.outputs.share_fields()) {
    for (size_t j = 0; j < forest.schema.size(); ++j) {
      fields.push_back({share.name + ":" + forest.schema.display_name(j)});
    }
    fields.push_back({share.name + ":(base)"});
  }
  return fields;
}

}  // namespace

Table shap_values(const Forest &forest, Voting voting, const Table &x, Call &call) {
  const size_t n_shares = forest.outputs.n_shares();
  const size_t n_features = forest.schema.size();
  const size_t width = n_shares * (n_features + 1);
  kColumnLimit.check(width);
  kShapLimit.check(x.n_rows * width);
  const LeafShares shares(forest, voting);

  Stage stage(call, "explaining", x.n_rows * forest.trees.size());
  const ShapPlan plan(shares, call);
  const size_t n_lanes = lanes_for(forest, plan.most, x.n_rows, call.n_threads());
  std::vector<double> cells(x.n_rows * width);
  PerWorker<TreeShap> workers(call);
  parallel_for(call, "explaining", ceil_div(x.n_rows, n_lanes), [&](size_t block, size_t worker) {
    TreeShap &shap = workers.get(worker, shares, n_lanes, plan.most.n_points, call);
    const size_t first = block * n_lanes;
    const size_t n_rows = std::min(n_lanes, x.n_rows - first);
    shap.start(x, first, n_rows);
    for (size_t t = 0; t < forest.trees.size(); ++t) {
      shap.add_tree(t, plan.rules.at(plan.surveys[t].n_points));
      for (size_t row = 0; row < n_rows; ++row) stage.advance();
    }
    double *cell = &cells[first * width];
    for (size_t row = 0; row < n_rows; ++row) {
      for (size_t i = 0; i < n_shares; ++i) {
        for (size_t j = 0; j < n_features; ++j) *cell++ = shares.change_of(shap.sum(row, i, j));
        *cell++ = shares.share_of(i, plan.base_sums[i]);
      }
    }
  });
  stage.finish();
  return Table::of_rows(shap_fields(forest), std::move(cells));
}

}  // namespace rforest
