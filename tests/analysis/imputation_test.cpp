#include <set>

#include "support/support.hpp"

namespace rforest::test {
BOOST_AUTO_TEST_SUITE(imputation)

const Texts kMethods{"proximity", "predictive"};

Model imputer(const std::string &task, const std::string &method, const Settings &more = {}) {
  return unfitted(task, with({{"impute_method", method}, {"n_estimators", "10"}}, more));
}

Frame impute(const Model &model, const Frame &x, const Frame &y = {}) {
  return ask(rf_impute, model, x, y, nullptr);
}

std::pair<Frame, Frame> with_rounds(const Model &model, const Frame &x, const Frame &y) {
  rf_table *filled = nullptr;
  const Frame rounds = ask(rf_impute_with_rounds, model, x, y, nullptr, &filled);
  return {copy_of(TableHandle(filled)), rounds};
}

// Every tree is the same single split on the best column.
const Settings kStumps{{"bootstrap", "false"}, {"max_features", "all"}, {"max_depth", "1"}};

// Columns "a", "b" and "c" are near one hidden number, "part" is its third, and y is that number.
Problem related_columns(size_t n_rows, uint64_t seed = 1) {
  Dice dice(seed);
  const Numbers hidden = dice.uniforms(n_rows);
  Frame x;
  for (const char *name : {"a", "b", "c"}) {
    x.columns.push_back(
        {name, tabulate(n_rows, [&](size_t i) { return hidden[i] + dice.unit() / 10; })});
  }
  x.columns.push_back(
      coded("part", tabulate(n_rows, [&](size_t i) { return std::floor(3 * hidden[i]); }), 3));
  return {x, frame_of({"y", hidden})};
}

// Checks that no observed cell changed, and returns the mean distance of the fills from the truth.
double fill_error(const Frame &filled, const Frame &given, const Frame &truth) {
  double sum = 0;
  double count = 0;
  Frame observed = filled;
  for (size_t j = 0; j < given.columns.size(); ++j) {
    for (size_t row = 0; row < given.n_rows(); ++row) {
      if (!std::isnan(given[j][row])) continue;
      sum += std::abs(filled[j][row] - truth[j][row]);
      ++count;
      observed.columns[j].values[row] = kGap;
    }
  }
  BOOST_CHECK(observed == given);
  return sum / count;
}

BOOST_AUTO_TEST_CASE(fills_are_far_nearer_the_truth_than_medians) {
  const auto [truth, y] = related_columns(400);
  const Frame x = Dice(2).with_gaps(truth, 0.15);
  Frame medians;
  for (const Series &column : x.columns) {
    medians.columns.push_back(impute(unfitted("regression"), frame_of(column))[0]);
  }
  const double rough = fill_error(medians, x, truth);
  for (const auto &method : kMethods) {
    for (const Frame &target : {y, Frame{}}) {
      const Model model = imputer("regression", method, {{"n_estimators", "30"}});
      BOOST_TEST(fill_error(impute(model, x, target), x, truth) < rough / 2);
    }
  }
}

// A forest without bootstrap that tries every column has no randomness but for ties, so one round
// can be redone on a forest fitted to the medians.
BOOST_AUTO_TEST_CASE(one_round_of_proximity_is_the_weighted_summary_of_the_leaf_mates) {
  const auto [truth, y] = regression_problem(200, 3);
  Frame x = truth;
  x.columns.push_back(coded("level", Dice(3).integers(200, 4), 4));
  x = Dice(2).with_gaps(x, 0.2);
  x.weights = Dice(4).uniforms(200);
  Frame rough{{}, x.weights};
  for (const Series &column : x.columns) {
    rough.columns.push_back(impute(unfitted("regression"), {{column}, x.weights})[0]);
  }
  const Settings shape = with(kStumps, {{"max_depth", "2"}, {"impute_max_iter", "1"}});
  const Series leaves = ask(rf_apply, fitted("regression", rough, y, shape), rough, nullptr)[0];

  const Frame filled = impute(imputer("regression", "proximity", shape), x, y);
  for (size_t j = 0; j < 4; ++j) {
    const Numbers expected = tabulate(200, [&, &y = y](size_t row) {
      if (!std::isnan(x[j][row])) return x[j][row];
      Numbers weights(4);
      double sum = 0;
      for (size_t mate = 0; mate < y.n_rows(); ++mate) {
        if (leaves[mate] != leaves[row] || std::isnan(x[j][mate])) continue;
        weights[static_cast<size_t>(x[j][mate])] += x.weights[mate];
        sum += x.weights[mate] * x[j][mate];
      }
      return j < 3 ? sum / weights[0]
                   : static_cast<double>(std::ranges::max_element(weights) - weights.begin());
    });
    BOOST_CHECK(near(filled[j].values, expected));
  }
}

BOOST_AUTO_TEST_CASE(predictive_fill_is_the_prediction_from_the_other_columns_and_y) {
  const auto [others, y] = regression_problem(150);
  const Settings shape = with(kStumps, {{"max_depth", "2"}});
  // The column to fill is named as y is, and y is one of its predictors.
  Frame x{{others[0], others[2], y[0]}};
  const Frame target = frame_of({"y", others[1].values});
  std::fill_n(x.columns[2].values.begin(), 30, kGap);
  const Model direct = fitted("regression", Frame{{others[0], others[2], others[1]}}.rows(30, 120),
                              y.rows(30, 120), shape);
  BOOST_CHECK(
      near(impute(imputer("regression", "predictive", shape), x, target).rows(0, 30)[2].values,
           ask(rf_predict, direct, others.rows(0, 30), nullptr)[0].values));
}

BOOST_AUTO_TEST_CASE(rounds_stop_when_no_change_falls_and_the_last_is_taken_back) {
  const auto [x, y] = mixed_problem(120, 2);
  for (const auto &method : kMethods) {
    const auto after = [&, &x = x, &y = y](size_t n_rounds) {
      return with_rounds(
          imputer("classification", method, {{"impute_max_iter", std::to_string(n_rounds)}}), x, y);
    };
    const auto [filled, rounds] = after(50);
    const size_t n_rounds = rounds.n_rows();
    BOOST_CHECK(rounds.names() == Texts({"round", "numeric_change", "categorical_change"}));
    for (size_t i = 1; i < n_rounds; ++i) {
      BOOST_TEST(rounds[0][i] == i + 1);
      const bool fell = rounds[1][i] < rounds[1][i - 1] || rounds[2][i] < rounds[2][i - 1];
      BOOST_TEST(fell == (i + 1 < n_rounds));
    }
    BOOST_TEST(filled == after(n_rounds - 1).first);
    BOOST_CHECK(filled != after(n_rounds).first);
  }
}

BOOST_AUTO_TEST_CASE(change_is_in_variances_and_missing_for_a_kind_without_gaps) {
  const Frame x{{{"side", {0, 0, 0, 1, 1, 1}}, {"value", {1, 3, kGap, 5, 7, kGap}}}};
  const auto [filled, rounds] = with_rounds(imputer("regression", "predictive", kStumps), x, {});
  BOOST_CHECK(filled["value"].values == Numbers({1, 3, 2, 5, 7, 6}));
  BOOST_CHECK(near(rounds.row_major(), {1, 4.0 / 5, kGap, 2, 0, kGap}));
}

BOOST_AUTO_TEST_CASE(gap_without_a_donor_keeps_the_median) {
  const Frame x{{{"place", {0, 0, 0, 9}}, {"value", {10, 20, 60, kGap}}}};
  const Frame y = frame_of({"y", {0, 0, 0, 1}});
  BOOST_TEST(impute(imputer("regression", "proximity", kStumps), x, y)["value"][3] == 20);
}

BOOST_AUTO_TEST_CASE(lone_gap_is_filled_from_its_class_where_the_classes_lie_apart) {
  Dice dice(1);
  const Numbers classes = tabulate(200, [](size_t i) { return i % 3 == 0; });
  const Frame y = frame_of({"y", classes});
  const Series noise{"noise", dice.uniforms(200)};
  const auto first_fill = [&](Series telling) {
    telling.values[0] = kGap;
    return impute(imputer("classification", "proximity"), {{telling, noise}}, y)[0][0];
  };
  const auto number = [&](size_t i) { return 10 * classes[i] + dice.unit(); };
  BOOST_TEST(first_fill({"number", tabulate(200, number)}) >= 10);
  BOOST_TEST(first_fill(coded("level", classes, 2)) == 1);
}

BOOST_AUTO_TEST_CASE(fills_of_noise_hardly_give_the_class_away) {
  Dice dice(1);
  const Frame x = dice.with_gaps(dice.table(1000, 10), 0.2);
  const Frame y = frame_of({"y", dice.integers(1000, 2)});
  const Frame filled = impute(imputer("classification", "proximity"), x, y);
  BOOST_TEST(ask(rf_oob, fitted("classification", filled, y))["error"][0] > 0.38);
}

BOOST_AUTO_TEST_CASE(lone_column_gets_its_weighted_median_or_mode_in_no_rounds) {
  for (const auto &method : kMethods) {
    const Model model = imputer("regression", method);
    const auto fill = [&](const Series &column, const Numbers &weights = {}) {
      const auto [filled, rounds] = with_rounds(model, {{column}, weights}, {});
      BOOST_TEST(rounds.n_rows() == 0U);
      return filled[0][0];
    };
    BOOST_TEST(fill({"x", {kGap, 8, 1, 2, 4}}) == 3);
    BOOST_TEST(fill({"x", {kGap, 8, 1, 2, 4}}, {1, 5, 1, 1, 1}) == 8);
    BOOST_TEST(fill({"x", {kGap, kEndless, kEndless, 7}}) == 7);
    BOOST_TEST(fill({"x", {kGap, kEndless}}) == kEndless);
    BOOST_TEST(fill(coded("x", {kGap, 2, 1, 1, 2, 0}, 3)) == 2);
    BOOST_TEST(fill({"x", {kGap, 0, 0, 1, 2, 3}, RF_ORDERED, {"a", "b", "c", "d"}}) == 1);
  }
}

BOOST_AUTO_TEST_CASE(table_without_gaps_comes_back_as_it_is) {
  const auto [x, y] = related_columns(20);
  const auto [filled, rounds] = with_rounds(unfitted("regression"), x, y);
  BOOST_TEST(filled == x);
  BOOST_TEST(rounds.n_rows() == 0U);
}

BOOST_AUTO_TEST_CASE(extreme_cells_stay_and_give_finite_fills_within_range) {
  Frame x = Dice(2).with_gaps(related_columns(60).x, 0.2);
  for (double &cell : x.columns[0].values) cell *= 1.5e308;
  for (double &cell : x.columns[1].values) cell *= 1e-310;
  x.columns[2].values[0] = kEndless;
  x.columns[2].values[1] = -kEndless;
  for (const auto &method : kMethods) {
    const Frame filled = impute(imputer("unsupervised", method), x);
    BOOST_TEST(filled[2][0] == kEndless);
    for (size_t row = 2; row < 60; ++row) {
      BOOST_TEST((filled[0][row] > 0 && filled[0][row] <= 1.65e308));
      BOOST_TEST((filled[1][row] > 0 && filled[1][row] <= 1.1e-310));
      BOOST_TEST((filled[2][row] > 0 && filled[2][row] <= 1.1));
    }
  }
}

BOOST_AUTO_TEST_CASE(integer_column_gets_whole_numbers) {
  const std::vector<int32_t> counts{1, 2, 2, INT32_MIN, 8, 9, 9, INT32_MIN};
  const Numbers sides{0, 0, 0, 0, 1, 1, 1, 1};
  const TableHandle x = empty_table(8);
  run(rf_table_add_numeric, x, "count", RF_INT32, counts.data());
  run(rf_table_add_numeric, x, "side", RF_FLOAT64, sides.data());
  const Frame reference{{{"count", {1, 2, 2, 8, 9, 9}}, {"side", {0, 0, 0, 1, 1, 1}}}};
  const Model model = imputer("regression", "predictive", kStumps);
  const Numbers expected{1, 2, 2, 2, 8, 9, 9, 9};
  BOOST_CHECK(ask(rf_impute, model, x, nullptr, nullptr)[0].values == expected);
  BOOST_CHECK(ask(rf_impute_from, model, x, reference, nullptr, nullptr)[0].values == expected);
}

BOOST_AUTO_TEST_CASE(thousands_of_levels_are_filled_from_the_rows_like_them) {
  const Numbers places = tabulate(8000, [](size_t row) { return row / 4; });
  const Frame truth{{{"place", places}, coded("code", places, 2000)}};
  Frame x = truth;
  for (size_t row = 0; row < 8000; row += 400) x.columns[1].values[row] = kGap;
  const Model model =
      imputer("regression", "proximity", {{"impute_max_iter", "1"}, {"max_features", "all"}});
  BOOST_TEST(impute(model, x, frame_of({"y", places})) == truth);
}

BOOST_AUTO_TEST_CASE(commonest_level_wins_among_more_than_a_tally_holds) {
  // Each side has 100 levels once each and one of its own 30 times.
  Frame x{{{"side", tabulate(262, [](size_t row) { return row % 2; })},
           coded("code", tabulate(262, [](size_t row) { return row < 200 ? row : 200 + row % 2; }),
                 202)}};
  x.columns[1].values[260] = x.columns[1].values[261] = kGap;
  for (const auto &method : kMethods) {
    const Model model = imputer("regression", method, {{"max_features", "all"}});
    const Frame filled = impute(model, x, method == "proximity" ? frame_of(x[0]) : Frame{});
    BOOST_CHECK(filled.rows(260, 2)[1].values == Numbers({200, 201}));
  }
}

BOOST_AUTO_TEST_CASE(rows_of_weight_zero_are_filled_but_change_no_other) {
  auto [x, y] = mixed_problem(100, 2);
  x.weights = tabulate(100, [](size_t row) { return row < 70 ? 1 + row % 3 : 0; });
  for (size_t row = 0; row < 100; ++row) x.groups.push_back(static_cast<int32_t>(row / 5));
  for (const auto &method : kMethods) {
    const Model model = imputer("classification", method);
    const Frame filled = impute(model, x, y);
    BOOST_TEST(filled.rows(0, 70) == impute(model, x.rows(0, 70), y.rows(0, 70)));
    BOOST_CHECK(std::ranges::none_of(filled.row_major(), [](double v) { return std::isnan(v); }));
    BOOST_CHECK(filled != impute(model, {x.columns, x.weights}, y));
  }
}

BOOST_AUTO_TEST_CASE(parameters_about_y_are_dropped_for_other_targets) {
  const Frame x = mixed_problem(60, 2).x;
  const Settings about_y{{"class_weight", R"({"c1": 5})"},
                         {"sampling", "balanced"},
                         {"max_samples", R"({"c0": 9, "c1": 9})"},
                         {"min_impurity_split", "100"}};
  for (const auto &method : kMethods) {
    BOOST_TEST(impute(imputer("classification", method, about_y), x) ==
               impute(imputer("classification", method), x));
    BOOST_TEST(impute(imputer("classification", method, {{"max_features", "5"}}), x) ==
               impute(imputer("regression", method, {{"max_features", "all"}}), x));
  }
  BOOST_TEST(impute(imputer("regression", "predictive", {{"max_samples", "60"}}), x) ==
             impute(imputer("regression", "predictive"), x));
}

BOOST_AUTO_TEST_CASE(new_row_is_filled_the_same_alone_as_in_a_batch) {
  const auto [whole, y] = related_columns(150);
  const Frame truth = related_columns(40, 2).x;
  const Frame x = Dice(3).with_gaps(truth, 0.2);
  for (const auto &method : kMethods) {
    for (const auto &[reference, target] :
         {Problem{whole, y}, Problem{Dice(4).with_gaps(whole, 0.1), {}}}) {
      const Model model = imputer("regression", method);
      const Frame batch = ask(rf_impute_from, model, x, reference, target, nullptr);
      BOOST_TEST(fill_error(batch, x, truth) < 0.2);
      for (size_t row = 0; row < 8; ++row) {
        BOOST_TEST(ask(rf_impute_from, model, x.rows(row, 1), reference, target, nullptr) ==
                   batch.rows(row, 1));
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(new_rows_keep_their_own_columns_and_levels) {
  Frame reference{{{"n", {0, 0, 1, 1, 2, 2}},
                   categorical("pet", {"cat", "cat", "dog", "dog", "eel", "eel"}),
                   categorical("size", {"S", "S", "M", "M", "L", "L"})}};
  reference.columns[2].kind = RF_ORDERED;
  const Model model =
      imputer("regression", "predictive", {{"bootstrap", "false"}, {"max_features", "all"}});
  const auto from = [&](const Frame &x, rf_call *call = nullptr) {
    return ask(rf_impute_from, model, x, reference, nullptr, call);
  };

  Frame x{{{"extra", {kGap, 1, 2, 3}},
           categorical("size", {"L", "S", "", "S"}, {"S", "L"}),
           categorical("pet", {"", "", "Dog", "yak"}, {"yak", "Dog", "CAT"}),
           {"n", {2, 0, 1, 0}}}};
  x.columns[1].kind = RF_ORDERED;
  Frame expected = x;
  expected.columns[1] = {"size", {2, 0, 1, 0}, RF_ORDERED, {"S", "M", "L"}};
  expected.columns[2] =
      categorical("pet", {"eel", "CAT", "Dog", "yak"}, {"yak", "Dog", "CAT", "eel"});
  const CallHandle call = new_call();
  BOOST_TEST(from(x, call) == expected);
  BOOST_CHECK(mentions(warnings_of(call).at(0), {"\"yak\""}));
  BOOST_CHECK(mentions(warnings_of(call).at(1), {"\"extra\"", "keeps its gaps"}));

  BOOST_TEST(from(x.rows(0, 0)) == x.rows(0, 0));
  const Frame untyped{{{"n", {2}}, {"pet", {kGap}}, reference.rows(5, 1)["size"]}};
  BOOST_TEST(from(untyped) == reference.rows(5, 1));
  CHECK_FAILS(from(x, new_call({{"unseen_levels", "error"}})), RF_SCHEMA_MISMATCH, "\"yak\"");
  CHECK_FAILS(from(frame_of(x["n"])), RF_SCHEMA_MISMATCH, "\"pet\"");
}

BOOST_AUTO_TEST_CASE(fills_have_the_same_bits_on_any_number_of_threads) {
  const Problem problem = mixed_problem(300, 0);
  std::vector<Frame> first;
  on_every_thread_count([&](const Settings &jobs) {
    std::vector<Frame> results;
    for (const auto &method : kMethods) {
      const Model model = imputer("regression", method, with(jobs, {{"impute_max_iter", "2"}}));
      results.push_back(impute(model, problem.x, problem.y));
      results.push_back(impute(model, problem.x));
    }
    if (first.empty()) first = results;
    BOOST_CHECK(results == first);
  });
}

BOOST_AUTO_TEST_CASE(all_rounds_show_as_one_stage_and_can_be_cancelled) {
  const Frame x = mixed_problem(50, 0).x;
  std::set<std::string> stages;
  const CallHandle call = new_call();
  const rf_progress note = [](void *seen, const char *stage, double) {
    static_cast<std::set<std::string> *>(seen)->insert(stage);
    return 0;
  };
  run(rf_call_set_progress, call, note, &stages);
  for (const auto &method : kMethods)
    ask(rf_impute, imputer("regression", method), x, nullptr, call);
  BOOST_CHECK(stages == std::set<std::string>{"imputing"});
  rf_call_cancel(call);
  CHECK_FAILS(ask(rf_impute, unfitted("regression"), x, nullptr, call), RF_CANCELLED, "cancelled");
}

BOOST_AUTO_TEST_CASE(bad_input_is_named) {
  const auto [x, y] = mixed_problem(30, 0);
  Frame hollow = x;
  hollow.columns[1].values.assign(30, kGap);
  for (const auto &method : kMethods) {
    const Model model = imputer("regression", method);
    CHECK_FAILS(impute(model, hollow, y), RF_INVALID_ARGUMENT, "\"x1\"", "no observed value");
    CHECK_FAILS(ask(rf_impute_from, model, x, hollow, y, nullptr), RF_INVALID_ARGUMENT, "\"x1\"");
    CHECK_FAILS(impute(model, {}, y), RF_INVALID_ARGUMENT, "x is NULL");
    CHECK_FAILS(impute(model, x.rows(0, 0)), RF_INVALID_ARGUMENT, "x has no rows");
    CHECK_FAILS(impute(model, x, y.rows(0, 29)), RF_INVALID_ARGUMENT, "y has 29");
    CHECK_FAILS(impute(model, x, frame_of(hollow[1])), RF_INVALID_ARGUMENT,
                "y is missing in row 0");
    CHECK_FAILS(impute(model, {{x[0], x[0]}}), RF_INVALID_ARGUMENT, "more than one column");
    CHECK_FAILS(impute(imputer("unsupervised", method), x, y), RF_INVALID_ARGUMENT, "takes no y");
    CHECK_FAILS(impute(imputer("regression", method, {{"max_features", "9"}}), x),
                RF_INVALID_ARGUMENT, "max_features is 9");
  }
  rf_table *out = nullptr;
  CHECK_FAILS(run(rf_impute_with_rounds, unfitted("regression"), x, y, nullptr, &out, nullptr),
              RF_INVALID_ARGUMENT, "rounds is NULL");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace rforest::test
