#include "support/support.hpp"

namespace rforest::test {
BOOST_AUTO_TEST_SUITE(tuning)

Frame tuned(const char *task, const Problem &problem, const std::vector<const char *> &values = {},
            const char *figure = nullptr, const Settings &settings = {}) {
  const Model forest = unfitted(task, with({{"n_estimators", "10"}}, settings));
  return ask(rf_tune_max_features, forest, problem.x, problem.y, values.data(), values.size(),
             figure, nullptr);
}

BOOST_AUTO_TEST_CASE(each_row_is_what_a_fit_with_that_value_reports) {
  const Problem classes = mixed_problem(150, 2);
  for (const auto &[task, problem] :
       {std::pair("classification", classes), std::pair("regression", mixed_problem(150, 0, 2)),
        std::pair("unsupervised", Problem{classes.x, {}})}) {
    const Frame result = tuned(task, problem, {"1", "3", "5"}, nullptr, {{"oob_score", "false"}});
    for (size_t row = 0; row < 3; ++row) {
      const Settings settings{{"n_estimators", "10"},
                              {"max_features", std::to_string(2 * row + 1)}};
      const Frame figures = ask(rf_oob, fitted(task, problem.x, problem.y, settings));
      BOOST_TEST(result.columns.size() == figures.columns.size() + 2);
      for (const Series &figure : figures.columns) {
        const double sum = std::accumulate(figure.values.begin(), figure.values.end(), 0.0);
        BOOST_CHECK(near(result[figure.name][row], sum / static_cast<double>(figures.n_rows())));
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(best_marks_the_lowest_loss_or_the_highest_score) {
  const Problem problem = classification_problem(150, 12);
  for (const auto &[figure, sign] :
       {std::pair("error", -1), std::pair("score", 1), std::pair("balanced_error", -1),
        std::pair("brier", -1), std::pair("auc", 1), std::pair("average_precision", 1)}) {
    const Frame result = tuned("classification", problem, {}, figure);
    const Numbers &values = result[figure].values;
    const auto best =
        sign > 0 ? std::ranges::max_element(values) : std::ranges::min_element(values);
    BOOST_CHECK(near(result["best"].values,
                     tabulate(values.size(), [&](size_t i) { return &values[i] == &*best; })));
  }
}

BOOST_AUTO_TEST_CASE(of_equally_good_values_the_least_is_best) {
  const Problem problem{Dice(1).table(20, 3), frame_of({"y", Numbers(20, 7)})};
  BOOST_CHECK(near(tuned("regression", problem, {"3", "2"})["best"].values, {1, 0}));
}

BOOST_AUTO_TEST_CASE(values_become_distinct_ascending_counts) {
  const Frame result =
      tuned("regression", regression_problem(30, 16), {"all", "sqrt", "4", "0.5", "1", "1.0"});
  BOOST_CHECK(near(result["max_features"].values, {1, 4, 8, 16}));
}

BOOST_AUTO_TEST_CASE(default_range_halves_and_doubles_the_tasks_default) {
  const auto range = [](const char *task, const Problem &problem) {
    return tuned(task, problem)["max_features"].values;
  };
  BOOST_CHECK(near(range("classification", classification_problem(20, 2500)),
                   {6, 12, 25, 50, 100, 200, 400}));
  BOOST_CHECK(near(range("regression", regression_problem(20, 30)), {1, 2, 5, 10, 20, 30}));
  const auto [x, y] = regression_problem(20);
  BOOST_CHECK(near(range("regression", {frame_of(x[0]), y}), {1}));
}

BOOST_AUTO_TEST_CASE(threads_change_no_bit) {
  const Problem problem = mixed_problem(900, 3);
  const Frame expected = tuned("classification", problem);
  on_every_thread_count([&](const Settings &jobs) {
    BOOST_TEST(tuned("classification", problem, {}, nullptr, jobs) == expected);
  });
}

BOOST_AUTO_TEST_CASE(bad_requests_name_their_cause) {
  const Problem numbers = regression_problem(30);
  const auto refuses = [](const std::function<void()> &request, const Texts &parts) {
    return fails(request, RF_INVALID_ARGUMENT, parts);
  };
  for (const char *figure : {"auc", "n_rows", "mse"}) {
    BOOST_CHECK(refuses([&] { tuned("regression", numbers, {}, figure); },
                        {figure, "for regression must be error or score"}));
  }
  BOOST_CHECK(refuses([] { tuned("classification", mixed_problem(60, 3), {}, "auc"); },
                      {"auc", "two classes"}));
  BOOST_CHECK(refuses([&] { tuned("regression", numbers, {"2", "5"}); }, {"is 5", "4 columns"}));
  BOOST_CHECK(refuses([&] { tuned("regression", numbers, {"many"}); }, {"\"many\"", "sqrt"}));
  BOOST_CHECK(refuses([&] { tuned("regression", numbers, {nullptr}); }, {"values is NULL"}));
  BOOST_CHECK(refuses([&] { tuned("regression", {numbers.x, {}}); }, {"needs y"}));
  BOOST_CHECK(refuses(
      [&] {
        tuned("regression", numbers, {}, nullptr, {{"bootstrap", "false"}});
      },
      {"no tree left a row out"}));
  const Model forest = unfitted("regression");
  CHECK_FAILS(ask(rf_tune_max_features, forest, numbers.x, numbers.y, nullptr, 2, nullptr, nullptr),
              RF_INVALID_ARGUMENT, "values is NULL");
  CHECK_FAILS(
      ask(rf_tune_max_features, forest, empty_table(30), numbers.y, nullptr, 0, nullptr, nullptr),
      RF_INVALID_ARGUMENT, "x has no columns");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace rforest::test
