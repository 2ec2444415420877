#include <algorithm>
#include <map>

#include "support/inside.hpp"
#include "support/support.hpp"

namespace rforest::test {
BOOST_AUTO_TEST_SUITE(quantiles)

Frame quantiles_of(const rf_forest *model, const Frame &x, const Numbers &probabilities,
                   rf_call *call = nullptr) {
  return ask(rf_predict_quantiles, model, x, probabilities.data(), probabilities.size(), call);
}

// What each training row weighs for one new row, given the nodes at which they all end.
Numbers neighbour_weights(const std::vector<Numbers> &bags, const Frame &training_nodes,
                          const Numbers &nodes) {
  Numbers weights(training_nodes.n_rows());
  for (size_t t = 0; t < bags.size(); ++t) {
    const Numbers mates = tabulate(weights.size(), [&](size_t i) {
      return training_nodes[t][i] == nodes[t] ? bags[t][i] : 0;
    });
    double total = 0;
    for (const double weight : mates) total += weight * static_cast<double>(bags.size());
    for (size_t i = 0; i < weights.size(); ++i) weights[i] += mates[i] / total;
  }
  return weights;
}

double weighted_quantile(const Numbers &y, const Numbers &weights, double probability) {
  std::map<double, double> by_value;
  for (size_t i = 0; i < y.size(); ++i) {
    if (weights[i] > 0) by_value[y[i]] += weights[i];
  }
  double so_far = 0;
  for (const auto &[value, weight] : by_value) {
    so_far += weight;
    if (so_far >= probability - 1e-12) return value;
  }
  return kGap;
}

BOOST_AUTO_TEST_CASE(quantiles_are_those_of_the_weighted_training_rows) {
  const Numbers probabilities{0.5, 0, 0.1, 0.95, 1};
  auto [x, y] = mixed_problem(240, 0, 2);
  y.columns[1].values = Dice(1).integers(240, 6);
  x.weights = tabulate(240, [](size_t i) { return i % 5; });
  const Frame rows = mixed_problem(12, 0, 2, 2).x;
  for (const Settings &settings : {Settings{},
                                   {{"min_samples_leaf", "5"}},
                                   {{"max_depth", "1"}},
                                   {{"max_leaf_nodes", "9"}, {"bootstrap", "false"}}}) {
    const Model model =
        fitted("regression", x, y, with(settings, {{"n_estimators", "10"}, {"quantiles", "true"}}));
    const auto bags = bags_of(model, x, y);
    const Frame training_nodes = ask(rf_apply, model, x, nullptr);
    const Frame nodes = ask(rf_apply, model, rows, nullptr);
    const Frame table = quantiles_of(model, rows, probabilities);
    for (size_t row = 0; row < rows.n_rows(); ++row) {
      const Numbers weights = neighbour_weights(bags, training_nodes, nodes.row(row));
      const auto expected = [&](size_t i) {
        return weighted_quantile(y[i / 5].values, weights, probabilities[i % 5]);
      };
      BOOST_CHECK(near(table.row(row), tabulate(10, expected), 0));
    }
    BOOST_CHECK(near(quantiles_of(model, rows, {0.1})[0].values, table["y0:0.1"].values, 0));
    BOOST_CHECK_EQUAL(quantiles_of(from_bytes(bytes_of(model)), rows, probabilities), table);
  }
}

BOOST_AUTO_TEST_CASE(only_leaves_with_several_values_need_the_parameter) {
  const auto [x, y] = regression_problem(100);
  const Frame table = quantiles_of(fitted("regression", x, y), x, {0.05, 0.5});
  BOOST_CHECK((table.names() == Texts{"0.05", "0.5"}));
  BOOST_CHECK_EQUAL(
      quantiles_of(fitted("regression", x, y, {{"quantiles", "true"}}), x, {0.05, 0.5}), table);
  const Model shallow = fitted("regression", x, y, {{"max_depth", "3"}});
  const Frame none = x.rows(0, 0);
  CHECK_FAILS(quantiles_of(shallow, none, {0.5}), RF_INVALID_ARGUMENT, "quantiles=true");
}

BOOST_AUTO_TEST_CASE(constrained_leaves_need_the_parameter_too) {
  const auto [x, y] = regression_problem(200);
  const Settings falling{{"monotonic_cst", R"({"x0": -1})"}, {"n_estimators", "3"}};
  CHECK_FAILS(quantiles_of(fitted("regression", x, y, falling), x, {0.5}), RF_INVALID_ARGUMENT,
              "monotonic_cst", "quantiles=true");
  const Model kept = fitted("regression", x, y, with(falling, {{"quantiles", "true"}}));
  for (const double median : quantiles_of(kept, x, {0.5}).row_major()) {
    BOOST_TEST(std::ranges::count(y[0].values, median) > 0);
  }
}

BOOST_AUTO_TEST_CASE(many_rows_and_trees_give_the_same_on_any_threads) {
  const Problem problem = regression_problem(40);
  const Model model =
      fitted("regression", problem.x, problem.y,
             {{"n_estimators", "1500"}, {"min_samples_leaf", "2"}, {"quantiles", "true"}});
  const Frame x = regression_problem(800, 4, 2).x;
  const Frame last = quantiles_of(model, x.rows(790, 10), {0.3});
  on_every_thread_count([&](const Settings &jobs) {
    BOOST_CHECK_EQUAL(quantiles_of(model, x, {0.3}, new_call(jobs)).rows(790, 10), last);
  });
}

BOOST_AUTO_TEST_CASE(bad_calls_are_refused) {
  const Problem problem = classification_problem(30);
  const Frame &x = problem.x;
  const Model model = fitted("regression", x, regression_problem(30).y);
  CHECK_FAILS(quantiles_of(model, x, {}), RF_INVALID_ARGUMENT, "no probabilities");
  CHECK_FAILS(quantiles_of(model, x, {95}), RF_INVALID_ARGUMENT, "95", "from 0 to 1");
  CHECK_FAILS(quantiles_of(model, x, {kGap}), RF_INVALID_ARGUMENT, "nan");
  CHECK_FAILS(ask(rf_predict_quantiles, model, x, nullptr, 1, nullptr), RF_INVALID_ARGUMENT,
              "NULL");
  CHECK_FAILS(quantiles_of(fitted("classification", x, problem.y), x, {0.5}), RF_INVALID_ARGUMENT,
              "regression");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace rforest::test
