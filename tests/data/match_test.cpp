#include "support/support.hpp"

namespace rforest::test {
BOOST_AUTO_TEST_SUITE(matching)

struct Trained {
  Frame shares(const Frame &rows) const { return ask(rf_predict_proba, model, rows, call); }

  Problem data = mixed_problem(200, 2);
  Model model = fitted("classification", data.x, data.y, {{"n_estimators", "20"}});
  CallHandle call = new_call();
  Frame x = data.x;  // for the test to change
  Frame expected = shares(x);
};

BOOST_FIXTURE_TEST_CASE(columns_match_by_name_and_extra_ones_are_ignored, Trained) {
  std::ranges::reverse(x.columns);
  x.columns.insert(x.columns.begin(), {{"extra", Numbers(200, 1)}, {"", Numbers(200, 2)}});
  BOOST_TEST(shares(x) == expected);
  x.columns.back().name = " X0 ";
  BOOST_TEST(shares(x) == expected);
}

BOOST_FIXTURE_TEST_CASE(an_absent_or_repeated_column_is_named, Trained) {
  x.columns.push_back(x["count"]);
  CHECK_FAILS(shares(x), RF_SCHEMA_MISMATCH, "more than one", "\"count\"");
  x.columns.erase(x.columns.begin() + 1);
  CHECK_FAILS(shares(x), RF_SCHEMA_MISMATCH, "\"x1\"");
}

BOOST_FIXTURE_TEST_CASE(columns_without_names_match_by_position, Trained) {
  for (Series &column : x.columns) column.name = "";
  BOOST_TEST(shares(x) == expected);
  const Model nameless = fitted("classification", x, data.y, {{"n_estimators", "20"}});
  BOOST_TEST(ask(rf_predict_proba, nameless, data.x, nullptr) == expected);
  x.columns.pop_back();
  CHECK_FAILS(shares(x), RF_SCHEMA_MISMATCH, "4 columns", "has 5");
  CHECK_FAILS(shares(x.rows(0, 5)), RF_SCHEMA_MISMATCH, "swapped");
}

BOOST_AUTO_TEST_CASE(a_model_that_lacks_some_names_refuses_columns_in_other_places) {
  Frame x{{{"a", {1, 2, 3, 4}}, {"", {9, 7, 8, 6}}}};
  const Frame y{{{"y", {1, 2, 3, 4}}}};
  const Model model = fitted("regression", x, y, {{"bootstrap", "false"}});
  BOOST_TEST(ask(rf_predict, model, x, nullptr) == y);
  std::ranges::reverse(x.columns);
  CHECK_FAILS(ask(rf_predict, model, x, nullptr), RF_SCHEMA_MISMATCH, "\"a\" is column 1 of x");
  x.columns[0].name = "b";
  CHECK_FAILS(ask(rf_predict, model, x, nullptr), RF_SCHEMA_MISMATCH, "column 0 of x is \"b\"");
}

BOOST_FIXTURE_TEST_CASE(a_changed_kind_is_named_and_never_read_as_indices, Trained) {
  x.columns[3].kind = RF_NUMERIC;
  CHECK_FAILS(shares(x), RF_SCHEMA_MISMATCH, "\"colour\" is categorical in the model but numeric");
  x.columns[2] = coded("count", x["count"].values, 7);
  CHECK_FAILS(shares(x), RF_SCHEMA_MISMATCH, "\"count\" is numeric in the model but categorical");
}

BOOST_FIXTURE_TEST_CASE(a_column_of_gaps_fits_any_kind, Trained) {
  x.columns[0].values = x.columns[3].values = Numbers(200, kGap);
  expected = shares(x);
  x.columns[0].kind = RF_CATEGORICAL;
  x.columns[3].kind = RF_NUMERIC;
  BOOST_TEST(shares(x) == expected);
}

BOOST_FIXTURE_TEST_CASE(levels_match_by_label, Trained) {
  x.columns[3] = categorical("colour", x["colour"].texts(), {"unused", "grey", "blue", "red"});
  x.columns[3].levels[2] = " BLUE\t";
  x.columns[4] = categorical("size", x["size"].texts(), {"large", "small"});
  BOOST_TEST(shares(x) == expected);
  BOOST_TEST(warnings_of(call).empty());

  for (size_t row = 0; row < 10; ++row) {
    Frame alone = x.rows(row, 1);
    alone.columns[3] = categorical("colour", alone["colour"].texts());
    BOOST_TEST(shares(alone) == expected.rows(row, 1));
  }
}

BOOST_FIXTURE_TEST_CASE(an_unseen_level_is_reported_with_its_column_and_count, Trained) {
  x = x.rows(0, 3);
  x.columns[3] = categorical("colour", {"mauve", "red", "mauve"});
  shares(x);
  BOOST_CHECK(mentions(warnings_of(call).at(0), {"\"colour\"", "\"mauve\" (2 rows)"}));
  shares(data.x);
  BOOST_TEST(warnings_of(call).empty());
  configure(model, {{"unseen_levels", "error"}});
  CHECK_FAILS(shares(x), RF_SCHEMA_MISMATCH, "\"colour\"", "\"mauve\"");
}

// Predicts `fresh` after 50 rows of each cell of `seen`, with its y.
Numbers predict_levels(const Series &seen, const Numbers &y, const Texts &fresh, rf_call *call) {
  std::vector<size_t> rows(50 * y.size());
  for (size_t i = 0; i < rows.size(); ++i) rows[i] = i % y.size();
  const Model model =
      fitted("regression", frame_of(seen).rows(rows), frame_of({"y", y}).rows(rows));
  return ask(rf_predict, model, frame_of(categorical(seen.name, fresh)), call)[0].values;
}

BOOST_AUTO_TEST_CASE(serving_refuses_a_level_that_no_row_had_if_asked_to) {
  const Model model = fitted("regression", frame_of(coded("kind", {0, 1}, 3)),
                             frame_of({"y", {1, 2}}), {{"n_estimators", "2"}});
  const double level = 2;
  double out = 0;
  run(rf_predict_into, model, RF_VALUES, &level, 1, 1, &out, 1);
  configure(model, {{"unseen_levels", "error"}});
  CHECK_FAILS(run(rf_predict_into, model, RF_VALUES, &level, 1, 1, &out, 1), RF_SCHEMA_MISMATCH,
              "\"kind\"", "\"c2\"");
}

BOOST_AUTO_TEST_CASE(a_fit_warns_of_levels_that_differ_only_in_case_or_spaces) {
  const CallHandle call = new_call();
  fitted("classification", frame_of(categorical("sex", {"male", "female", "Male"})),
         frame_of(categorical("y", {"no", "yes", "yes "})), {}, call);
  const Texts warnings = warnings_of(call);
  BOOST_REQUIRE(warnings.size() == 2);
  BOOST_CHECK(mentions(warnings[0], {"\"sex\"", "\"Male\" and \"male\""}));
  BOOST_CHECK(mentions(warnings[1], {"of y", "\"yes\" and \"yes \""}));
}

BOOST_AUTO_TEST_CASE(an_unseen_level_is_neutral_and_not_a_gap) {
  for (const int32_t kind : {RF_CATEGORICAL, RF_ORDERED}) {
    Series seen = categorical("x", {"a", "b", "c", ""});
    seen.kind = kind;
    BOOST_CHECK(near(predict_levels(seen, {0, 10, 20, 13}, {"d", "", "c"}, nullptr), {10, 13, 20}));
    BOOST_CHECK(near(predict_levels(seen, {0, 10, 20, 999}, {"d", ""}, nullptr), {10, 999}, 0.1));
  }
}

BOOST_AUTO_TEST_CASE(levels_that_differ_only_in_case_stay_apart) {
  const CallHandle call = new_call();
  const Numbers predicted =
      predict_levels(categorical("x", {"ab", "AB", "c"}), {0, 20, 10}, {"AB", "ab", "Ab"}, call);
  BOOST_CHECK(near(predicted, {20, 0, 10}));
  BOOST_CHECK(mentions(warnings_of(call).at(0), {"\"Ab\""}));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace rforest::test
