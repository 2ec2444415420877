#include "support/support.hpp"

namespace rforest::test {
BOOST_AUTO_TEST_SUITE(level_orders)

double error_on(const Model &model, const Frame &x, const Frame &y) {
  return ask(rf_score, model, x, y, nullptr)["error"][0];
}

BOOST_AUTO_TEST_CASE(an_id_column_does_not_leak_coin_flips_into_the_out_of_bag_error) {
  Dice dice(1);
  const Frame x = frame_of(coded("id", dice.integers(3000, 1000), 1000));
  const Model model = fitted("classification", x, frame_of({"y", dice.integers(3000, 2)}));
  BOOST_CHECK(near(ask(rf_oob, model)["error"][0], 0.5, 0.04));
}

BOOST_AUTO_TEST_CASE(a_column_of_ids_or_of_noisy_levels_costs_no_accuracy) {
  const Problem all = classification_problem(7500, 10);
  const auto test_error = [&](const Frame &x) {
    const Model model = fitted("classification", x.rows(0, 1500), all.y.rows(0, 1500));
    return error_on(model, x.rows(1500, 6000), all.y.rows(1500, 6000));
  };
  const double plain = test_error(all.x);
  for (const Series &extra : {coded("id", tabulate(7500, std::identity()), 7500),
                              coded("noise", Dice(2).integers(7500, 500), 500)}) {
    Frame x = all.x;
    x.columns.push_back(extra);
    BOOST_TEST(test_error(x) <= plain + 0.01);
  }
}

BOOST_AUTO_TEST_CASE(informative_levels_are_ordered_so_that_a_few_splits_suffice) {
  for (const size_t n_classes : {2, 3}) {
    Dice dice(1);
    const Frame x = frame_of(coded("shop", dice.integers(4000, 100), 100));
    const Numbers class_of = dice.integers(100, n_classes);
    const Frame y =
        frame_of({"y", tabulate(4000, [&](size_t i) { return class_of[std::lround(x[0][i])]; })});
    for (const char *task : {"classification", "regression"}) {
      BOOST_TEST(error_on(fitted(task, x, y, {{"max_depth", "2"}}), x, y) < 0.01);
    }
  }
}

BOOST_AUTO_TEST_CASE(the_order_in_which_levels_are_listed_changes_no_prediction) {
  const auto reversed = [](Series column) {
    return categorical(column.name, column.texts(), {column.levels.rbegin(), column.levels.rend()});
  };
  const auto [x, y] = mixed_problem(400, 3);
  Frame other_x = x;
  other_x.columns[3] = reversed(x["colour"]);
  const Frame expected = ask(rf_predict_proba, fitted("classification", x, y), x, nullptr);
  const Model other = fitted("classification", other_x, frame_of(reversed(y[0])));
  for (const Series &shares : ask(rf_predict_proba, other, x, nullptr).columns) {
    BOOST_CHECK(shares.values == expected[shares.name].values);
  }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace rforest::test
