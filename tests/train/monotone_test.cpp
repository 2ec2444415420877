#include <fmt/core.h>

#include "support/support.hpp"

namespace rforest::test {
BOOST_AUTO_TEST_SUITE(monotone)

// The prediction, or the later class's share, as `feature` rises through `steps` in one row.
Numbers sweep(const rf_forest *model, const Frame &x, size_t row, size_t feature,
              const Numbers &steps) {
  Frame rows = x.rows(std::vector<size_t>(steps.size(), row));
  rows.columns[feature].values = steps;
  const bool has_classes = rf_task(model) == std::string("classification");
  return ask(has_classes ? rf_predict_proba : rf_predict, model, rows, nullptr)
      .columns.back()
      .values;
}

BOOST_AUTO_TEST_CASE(no_row_breaches_a_constraint) {
  const std::vector<Settings> variations{{},
                                         {{"split_search", "exact"}, {"bootstrap", "false"}},
                                         {{"max_leaf_nodes", "30"}},
                                         {{"min_samples_leaf", "3"}, {"max_features", "all"}}};
  const Numbers steps = tabulate(120, [](size_t i) { return double(i) / 100 - 0.1; });
  for (uint64_t seed = 0; seed < 32; ++seed) {
    BOOST_TEST_INFO_SCOPE("seed " << seed);
    const size_t n_classes = seed % 2 * 2;
    auto [x, y] = mixed_problem(400, n_classes, 1, seed);
    if (seed % 3 == 0) x.weights = Dice(seed).uniforms(400);
    const int trend = seed % 16 < 8 ? 1 : -1;
    const std::string trends = fmt::format(R"({{"x0": {}, "x1": {}, "size": 1}})", trend, -trend);
    const Model model =
        fitted(n_classes == 0 ? "regression" : "classification", x, y,
               with(variations[seed / 2 % 4], {{"n_estimators", "3"}, {"monotonic_cst", trends}}));

    const Numbers sizes = tabulate(x["size"].levels.size(), std::identity());
    for (size_t row = 0; row < 25; ++row) {
      BOOST_CHECK(std::ranges::is_sorted(sweep(model, x, row, trend > 0 ? 0 : 1, steps)));
      BOOST_CHECK(
          std::ranges::is_sorted(sweep(model, x, row, trend > 0 ? 1 : 0, steps), std::greater()));
      BOOST_CHECK(std::ranges::is_sorted(sweep(model, x, row, 4, sizes)));
    }
  }
}

BOOST_AUTO_TEST_CASE(a_true_constraint_smooths_noise_and_a_false_one_hides_the_signal) {
  const auto noisy_line = [](uint64_t seed) {
    Dice dice(seed);
    const Frame x = dice.table(1000, 1);
    const auto y_of = [&](size_t row) { return 3 * x[0][row] + dice.normal() / 2; };
    return Problem{x, frame_of({"y", tabulate(1000, y_of)})};
  };
  const Problem training = noisy_line(1);
  const Problem held_out = noisy_line(2);
  const auto score_under = [&](const char *trends) {
    const Model model = fitted("regression", training.x, training.y,
                               {{"n_estimators", "20"}, {"monotonic_cst", trends}});
    return ask(rf_score, model, held_out.x, held_out.y, nullptr)["score"][0];
  };
  BOOST_TEST(score_under(R"({"x0": 1})") > score_under("none") + 0.05);
  BOOST_TEST(score_under(R"({"x0": -1})") < 0.05);
}

BOOST_AUTO_TEST_CASE(a_constraint_that_cannot_hold_is_refused) {
  const auto fit = [](size_t n_classes, size_t n_outputs, const char *trends) {
    const auto [x, y] = mixed_problem(50, n_classes, n_outputs);
    fitted(n_classes == 0 ? "regression" : "classification", x, y, {{"monotonic_cst", trends}});
  };
  CHECK_FAILS(fit(0, 1, R"({"age": 1})"), RF_INVALID_ARGUMENT, "\"age\"", "not a column");
  CHECK_FAILS(fit(0, 1, R"({"colour": 1})"), RF_INVALID_ARGUMENT, "\"colour\"", "no order");
  CHECK_FAILS(fit(0, 1, R"({"x0": 2})"), RF_INVALID_ARGUMENT, "monotonic_cst", "must be");
  CHECK_FAILS(fit(0, 2, R"({"x0": 1})"), RF_INVALID_ARGUMENT, "one output");
  CHECK_FAILS(fit(3, 1, R"({"x0": 1})"), RF_INVALID_ARGUMENT, "two classes");
  CHECK_FAILS(fitted("unsupervised", Dice(1).table(9, 2), {}, {{"monotonic_cst", R"({"x0": 1})"}}),
              RF_INVALID_ARGUMENT, "needs a y");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace rforest::test
