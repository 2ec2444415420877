#include "support/samples.hpp"

#include <cmath>

namespace rforest::test {
namespace {

Problem with_weights_and_groups(Problem data) {
  data.x.weights = tabulate(data.x.n_rows(), [](size_t row) { return 0.5 * double(row % 5); });
  for (size_t row = 0; row < data.x.n_rows(); ++row) data.x.groups.push_back(int32_t(row / 2));
  return data;
}

Problem with_numbers_for_classes(Problem data) {
  Series &y = data.y.columns[0];
  y = {y.name, tabulate(y.values.size(), [&](size_t row) { return 3.5 * y[row] - 1; })};
  return data;
}

// No float separates these.
Problem with_fine_thresholds(Problem data) {
  for (double &cell : data.x.columns[0].values) cell += 1e9;
  return data;
}

Problem sparse_problem(size_t n_rows) {
  Problem data = regression_problem(n_rows, 6);
  Dice dice(2);
  for (Series &column : data.x.columns) {
    column.sparse = true;
    for (double &cell : column.values) cell = dice.chance(0.08) ? cell - 0.3 : 0;
  }
  data.x.columns[0].values[1] = kGap;
  return data;
}

}  // namespace

Model Sample::fit(const Settings &more) const {
  const Settings small{{"n_estimators", "3"}, {"impute_max_iter", "2"}, {"n_jobs", "1"}};
  return fitted(task, data.x, data.y, with(with(small, settings), more));
}

std::vector<Sample> samples(size_t n_rows) {
  return {
      {"classes",
       "classification",
       with_weights_and_groups(mixed_problem(n_rows, 3)),
       {{"cutoff", R"({"c0": 1, "c1": 2, "c2": 1})"}, {"min_samples_leaf", "2"}}},
      {"numeric-classes",
       "classification",
       with_numbers_for_classes(mixed_problem(n_rows, 2)),
       {{"monotonic_cst", R"({"x0": 1})"}, {"voting", "weighted"}, {"sampling", "balanced"}}},
      {"several-classes",
       "classification",
       mixed_problem(n_rows, 2, 2),
       {{"criterion", "entropy"}, {"max_leaf_nodes", "5"}, {"class_weight", "balanced"}}},
      {"regression",
       "regression",
       with_fine_thresholds(mixed_problem(n_rows, 0)),
       {{"quantiles", "true"}, {"min_samples_leaf", "2"}, {"monotonic_cst", R"({"x0": 1})"}}},
      {"several-numbers",
       "regression",
       mixed_problem(n_rows, 0, 2),
       {{"bootstrap", "false"}, {"split_search", "exact"}, {"impute_method", "predictive"}}},
      {"sparse", "regression", sparse_problem(n_rows), {}},
      {"unsupervised", "unsupervised", {mixed_problem(n_rows, 0).x, {}}, {}},
  };
}

Scene::Scene(Sample sample, const Settings &more)
    : sample(std::move(sample)),
      forest_(this->sample.fit(more)),
      other_(this->sample.fit(with(more, {{"random_state", "2"}}))),
      saved_(bytes_of(forest_)),
      n_jobs_(param_of(forest_, "n_jobs")) {}

Arguments Scene::arguments() const { return {forest_, x_, y_, other_, saved_}; }

// With another seed, a fit that took effect would show.
Model Scene::spare_forest() const {
  Model forest = from_bytes(saved_);
  configure(forest, {{"n_jobs", n_jobs_}, {"random_state", "3"}});
  return forest;
}

Texts Scene::outcomes(bool with_changes) const {
  Texts outcomes;
  for (const Operation &operation : operations()) {
    if (operation.kind != Operation::Changes) {
      outcomes.push_back(operation.outcome(arguments()));
    } else if (with_changes) {
      const Model forest = spare_forest();
      Arguments own = arguments();
      own.forest = forest;
      outcomes.push_back(operation.outcome(own));
    }
  }
  return outcomes;
}

}  // namespace rforest::test
