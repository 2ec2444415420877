#include "support/support.hpp"

namespace rforest::test {
BOOST_AUTO_TEST_SUITE(training_data)

struct Rows {
  Model fit(const char *task = "classification") const { return fitted(task, x, y); }

  Frame x = frame_of({"age", {1, 2, 3, 4, 5, 6, 7, 8}});
  Frame y = frame_of({"gears", {8, 8, 8, 8, -0.5, -0.5, -0.5, -0.5}});
};

BOOST_FIXTURE_TEST_CASE(numeric_classes_come_back_as_numbers_in_ascending_order, Rows) {
  const Model model = fit();
  BOOST_TEST(ask(rf_predict, model, x, nullptr) == y);
  BOOST_TEST(ask(rf_classes, model, 0) == frame_of({"gears", {-0.5, 8}}));
  BOOST_CHECK(ask(rf_predict_proba, model, x, nullptr).names() == Texts({"-0.5", "8"}));
  CHECK_FAILS(ask(rf_classes, model, 1), RF_INVALID_ARGUMENT, "output 1");
}

BOOST_FIXTURE_TEST_CASE(an_unused_class_keeps_its_place_with_a_share_of_zero, Rows) {
  y = frame_of(categorical("cyl", {"8", "8", "8", "8", "6", "6", "6", "6"}, {"4", "6", "8"}));
  const Model model = fit();
  BOOST_TEST(ask(rf_predict, model, x, nullptr) == y);
  BOOST_CHECK(ask(rf_predict_proba, model, x, nullptr)["4"].values == Numbers(8, 0));
  BOOST_TEST(ask(rf_outputs, model) == y.rows(0, 0));
  BOOST_TEST(ask(rf_features, model) == x.rows(0, 0));
  BOOST_TEST(ask(rf_oob, model)["auc"][0] > 0.5);
}

BOOST_FIXTURE_TEST_CASE(an_unknown_class_scores_as_a_miss_with_a_warning, Rows) {
  const Model model = fit();
  y.columns[0].values[0] = y.columns[0].values[1] = 5;
  const CallHandle call = new_call();
  BOOST_TEST(ask(rf_score, model, x, y, call)["error"][0] == 0.25);
  BOOST_CHECK(mentions(warnings_of(call).at(0), {"2 rows", "\"gears\""}));
}

BOOST_FIXTURE_TEST_CASE(a_missing_or_infinite_y_names_the_row, Rows) {
  y.columns[0].values[5] = kGap;
  CHECK_FAILS(fit(), RF_INVALID_ARGUMENT, "missing", "row 5", "\"gears\"");
  y.columns[0].values[2] = -kEndless;
  CHECK_FAILS(fit("regression"), RF_INVALID_ARGUMENT, "infinite", "row 2");
  y.columns[0].values[1] = 1e200;
  CHECK_FAILS(fit("regression"), RF_LIMIT_EXCEEDED, "row 1", "rescale");
}

BOOST_FIXTURE_TEST_CASE(y_must_suit_the_task, Rows) {
  CHECK_FAILS(fit("unsupervised"), RF_INVALID_ARGUMENT, "takes no y");
  y = frame_of(coded("kind", Numbers(8, 0), 1));
  CHECK_FAILS(fit("regression"), RF_INVALID_ARGUMENT, "\"kind\"", "use classification");
  y = frame_of(coded("kind", Numbers(8, 0), 10'001));
  CHECK_FAILS(fit(), RF_LIMIT_EXCEEDED, "10001 classes");
  x = y = Dice(1).table(100, 1);
  CHECK_FAILS(fit(), RF_INVALID_ARGUMENT, "continuous", "use regression");
  y = {};
  CHECK_FAILS(fit(), RF_INVALID_ARGUMENT, "needs y");
}

BOOST_FIXTURE_TEST_CASE(sizes_must_agree, Rows) {
  const Model model = fit();
  CHECK_FAILS(run(rf_fit, model, empty_table(8), y, nullptr), RF_INVALID_ARGUMENT,
              "x has no columns");
  CHECK_FAILS(run(rf_fit, model, x, empty_table(8), nullptr), RF_INVALID_ARGUMENT,
              "y has no columns");
  CHECK_FAILS(ask(rf_score, model, x, y.rows(0, 7), nullptr), RF_INVALID_ARGUMENT, "8 rows",
              "has 7");
  CHECK_FAILS(fitted("regression", x, y, {{"max_features", "40"}}), RF_INVALID_ARGUMENT,
              "max_features is 40");
  x = Dice(1).table(3, 8);
  CHECK_FAILS(fit(), RF_INVALID_ARGUMENT, "3 rows", "swapped");
  x = x.rows(0, 0);
  y = y.rows(0, 0);
  CHECK_FAILS(fit(), RF_INVALID_ARGUMENT, "no rows");
}

BOOST_FIXTURE_TEST_CASE(names_and_levels_must_not_repeat, Rows) {
  x.columns.push_back(x[0]);
  CHECK_FAILS(fit(), RF_INVALID_ARGUMENT, "more than one", "\"age\"");
  x.columns[1] = {"town", Numbers(8, 0), RF_CATEGORICAL, {"Ely", "Ely"}};
  CHECK_FAILS(fit(), RF_INVALID_ARGUMENT, "\"town\"", "\"Ely\" twice");
}

BOOST_FIXTURE_TEST_CASE(bad_weights_and_groups_name_the_row, Rows) {
  x.weights.assign(8, 0);
  CHECK_FAILS(fit(), RF_INVALID_ARGUMENT, "every row has weight 0");
  for (const double weight : {-1.0, kGap, kEndless}) {
    x.weights[3] = weight;
    CHECK_FAILS(fit(), RF_INVALID_ARGUMENT, "weight of row 3");
  }
  x.weights.clear();
  x.groups = {1, 1, 2, 2, INT32_MIN, 3, 3, 3};
  CHECK_FAILS(fit(), RF_INVALID_ARGUMENT, "group of row 4");
}

BOOST_FIXTURE_TEST_CASE(weights_on_y_are_refused_rather_than_ignored, Rows) {
  const Model model = fit();
  y.weights.assign(8, 2);
  CHECK_FAILS(fit(), RF_INVALID_ARGUMENT, "belong on x");
  CHECK_FAILS(ask(rf_score, model, x, y, nullptr), RF_INVALID_ARGUMENT, "belong on x");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace rforest::test
