#include <algorithm>
#include <numeric>

#include "support/inside.hpp"
#include "support/support.hpp"

namespace rforest::test {
BOOST_AUTO_TEST_SUITE(dependence)

using Features = std::vector<size_t>;

Frame dependence_on(const Features &features, const rf_forest *model, const Frame &x,
                    size_t n_points = 0, rf_call *call = nullptr) {
  return ask(rf_partial_dependence, model, x, features.data(), features.size(), n_points, call);
}

// The point, and then the weighted mean of each column predicted with x set to it.
Numbers by_predicting(const Features &features, Numbers point, const rf_forest *model, Frame x,
                      rf_call *call) {
  point.resize(features.size());
  for (size_t i = 0; i < features.size(); ++i) {
    x.columns[features[i]].values.assign(x.n_rows(), point[i]);
  }
  const auto predict = inside(model).outputs.has_classes() ? rf_predict_proba : rf_predict;
  for (const Series &column : ask(predict, model, x, call).columns) {
    point.push_back(
        std::inner_product(x.weights.begin(), x.weights.end(), column.values.begin(), 0.0) /
        std::accumulate(x.weights.begin(), x.weights.end(), 0.0));
  }
  return point;
}

BOOST_AUTO_TEST_CASE(values_are_mean_predictions_with_the_features_set) {
  for (const std::string voting : {"", "soft", "majority", "weighted"}) {
    auto [x, y] = mixed_problem(150, voting.empty() ? 0 : 3, 2);
    const Model model = fitted(voting.empty() ? "regression" : "classification", x, y,
                               {{"n_estimators", "6"}, {"min_samples_leaf", "2"}});
    x.weights = tabulate(150, [](size_t i) { return i % 4; });
    const CallHandle call = voting.empty() ? new_call() : new_call({{"voting", voting}});
    for (const Features &features : {Features{0}, {3}, {4}, {1, 0}, {3, 2}, {4, 3}}) {
      const Frame table = dependence_on(features, model, x, 4, call);
      for (size_t i = 0; i < table.n_rows(); ++i) {
        BOOST_CHECK(near(table.row(i), by_predicting(features, table.row(i), model, x, call)));
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(the_grid_spreads_over_the_distinct_values_that_count) {
  Frame x{{{"a", {5, 1, 1, 1, 1, 2, kGap, kEndless, 40, 3, 99}},
           categorical("b", Texts(11, "u"), {"v", "u"})}};
  const Model model = fitted("regression", x, frame_of({"y", Dice(1).uniforms(11)}));
  x.weights = {1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0};
  BOOST_CHECK(near(dependence_on({0}, model, x)["a"].values, {1, 2, 3, 5, 40}));
  BOOST_CHECK(near(dependence_on({0}, model, x, 3)["a"].values, {1, 3, 40}));
  BOOST_CHECK(near(dependence_on({0}, model, x, 1)["a"].values, Numbers{3}));

  const Frame both = dependence_on({0, 1}, model, x, 2);
  BOOST_CHECK((both.names() == Texts{"a", "b", "value:y"}));
  BOOST_CHECK(near(both["a"].values, {1, 1, 40, 40}));
  BOOST_CHECK((both["b"].texts() == Texts{"v", "u", "v", "u"}));
}

BOOST_AUTO_TEST_CASE(many_blocks_of_rows_give_the_same_bits_on_any_threads) {
  Problem problem = regression_problem(2500, 1000);
  problem.x.weights.assign(2500, 1);
  const Model model =
      fitted("regression", problem.x.rows(0, 99), problem.y.rows(0, 99), {{"n_estimators", "9"}});
  const Frame table = dependence_on({0}, model, problem.x);
  BOOST_CHECK_EQUAL(table.n_rows(), 20);
  BOOST_CHECK(near(table.row(7), by_predicting({0}, table.row(7), model, problem.x, nullptr)));
  on_every_thread_count([&](const Settings &jobs) {
    BOOST_CHECK_EQUAL(dependence_on({0}, model, problem.x, 0, new_call(jobs)), table);
  });
}

BOOST_AUTO_TEST_CASE(bad_calls_are_refused) {
  Problem problem = regression_problem(8000, 3);
  Frame &x = problem.x;
  const Model model = fitted("regression", x, problem.y, {{"n_estimators", "1"}});
  CHECK_FAILS(dependence_on({}, model, x), RF_INVALID_ARGUMENT, "one or two", "0");
  CHECK_FAILS(dependence_on({0, 1, 2}, model, x), RF_INVALID_ARGUMENT, "one or two", "3");
  CHECK_FAILS(dependence_on({3}, model, x), RF_INVALID_ARGUMENT, "no column 3");
  CHECK_FAILS(dependence_on({1, 1}, model, x), RF_INVALID_ARGUMENT, "\"x1\"", "twice");
  CHECK_FAILS(dependence_on({0}, model, x.rows(0, 0)), RF_INVALID_ARGUMENT, "no rows");
  CHECK_FAILS(dependence_on({0, 1}, model, x, SIZE_MAX), RF_LIMIT_EXCEEDED, "64000000");
  CHECK_FAILS(ask(rf_partial_dependence, model, x, nullptr, 1, 0, nullptr), RF_INVALID_ARGUMENT,
              "features is NULL");
  x.columns[2].values.assign(8000, kGap);
  CHECK_FAILS(dependence_on({2}, model, x), RF_INVALID_ARGUMENT, "\"x2\"", "no finite value");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace rforest::test
