#include "support/inside.hpp"
#include "support/support.hpp"

namespace rforest::test {
BOOST_AUTO_TEST_SUITE(sampling)

// Classes of these sizes, mixed, with x of no use.
Problem classes_of(const std::vector<size_t> &sizes) {
  Numbers classes;
  for (size_t k = 0; k < sizes.size(); ++k)
    classes.insert(classes.end(), sizes[k], static_cast<double>(k));
  Dice dice(1);
  dice.shuffle(std::span(classes));
  return {dice.table(classes.size(), 2), frame_of(coded("y", classes, sizes.size()))};
}

std::vector<Numbers> bags(const Problem &problem, const Settings &settings = {}) {
  const auto &[x, y] = problem;
  return bags_of(fitted("classification", x, y, with({{"max_depth", "1"}}, settings)), x, y);
}

Numbers by_class(const Numbers &bag, const Series &y) {
  Numbers totals(y.levels.size());
  for (size_t row = 0; row < bag.size(); ++row) totals[static_cast<size_t>(y[row])] += bag[row];
  return totals;
}

Numbers mean_of(const std::vector<Numbers> &all) {
  Numbers mean(all.front().size());
  for (const Numbers &bag : all) {
    for (size_t row = 0; row < bag.size(); ++row)
      mean[row] += bag[row] / static_cast<double>(all.size());
  }
  return mean;
}

double oob_error(const Problem &problem, const Settings &settings = {}) {
  return ask(rf_oob, fitted("classification", problem.x, problem.y, settings))["error"][0];
}

BOOST_AUTO_TEST_CASE(max_samples_is_a_count_or_a_fraction_and_one_means_all) {
  for (const auto &[value, count] : {std::pair{"all", 80}, {"1", 80}, {"0.25", 20}, {"2", 2}}) {
    for (const bool bootstrap : {true, false}) {
      const Settings settings{{"max_samples", value}, {"bootstrap", bootstrap ? "true" : "false"}};
      for (const Numbers &bag : bags(classes_of({50, 30}), settings)) {
        BOOST_TEST(std::reduce(bag.begin(), bag.end()) == count);
        BOOST_CHECK(bootstrap || std::ranges::max(bag) == 1);
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(without_replacement_every_row_has_the_same_chance) {
  const Settings settings{{"n_estimators", "2000"}, {"max_samples", "0.3"}, {"bootstrap", "false"}};
  BOOST_CHECK(near(mean_of(bags(classes_of({10, 10}), settings)), Numbers(20, 0.3), 0.04));
}

BOOST_AUTO_TEST_CASE(drawing_by_class_gives_each_class_its_count) {
  const Problem problem = classes_of({100, 40, 20});
  const std::vector<std::pair<Settings, Numbers>> cases{
      {{{"sampling", "stratified"}}, {100, 40, 20}},
      {{{"sampling", "stratified"}, {"max_samples", "0.25"}}, {25, 10, 5}},
      {{{"sampling", "balanced"}}, {20, 20, 20}},
      {{{"sampling", "balanced"}, {"max_samples", "30"}}, {10, 10, 10}},
      {{{"max_samples", R"({"c0": 7, "c1": 0.5, "c2": 1})"}}, {7, 20, 20}}};
  for (const auto &[settings, counts] : cases) {
    for (const char *bootstrap : {"true", "false"}) {
      for (const Numbers &bag : bags(problem, with(settings, {{"bootstrap", bootstrap}}))) {
        BOOST_CHECK(near(by_class(bag, problem.y[0]), counts));
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(balanced_sampling_does_not_flatter_coin_flips) {
  BOOST_CHECK(near(oob_error(classes_of({1000, 1000}), {{"sampling", "balanced"}}), 0.5, 0.04));
}

BOOST_AUTO_TEST_CASE(a_stray_class_is_named_and_does_not_shrink_the_bags) {
  auto [x, y] = classification_problem(600);
  const Settings balanced{{"sampling", "balanced"}};
  const double clean_error = oob_error({x, y}, balanced);
  y.columns[0].levels.emplace_back("stray");
  y.columns[0].values[17] = 2;
  const CallHandle call = new_call();
  const Model model = fitted("classification", x, y, balanced, call);
  BOOST_CHECK(mentions(warnings_of(call).at(0), {"\"stray\"", "1 row"}));
  BOOST_TEST(ask(rf_oob, model)["error"][0] < clean_error + 0.02);
}

BOOST_AUTO_TEST_CASE(a_row_weighs_its_weight_times_its_class_weight_on_average) {
  Problem problem = classes_of({20, 10});
  problem.x.weights = tabulate(30, [](size_t i) { return 1 + i % 4; });
  Numbers lambda = problem.x.weights;
  for (size_t row = 0; row < 30; ++row) lambda[row] *= problem.y[0][row] == 1 ? 3 : 1;
  const double mean = std::reduce(lambda.begin(), lambda.end()) / 30;
  for (double &value : lambda) value /= mean;

  const Settings settings{{"class_weight", R"({"c1": 3})"}, {"n_estimators", "3000"}};
  BOOST_CHECK(near(bags(problem, with(settings, {{"bootstrap", "false"}})).front(), lambda));
  const auto drawn = bags(problem, settings);
  BOOST_CHECK(near(mean_of(drawn), lambda, 0.08));
  for (size_t row = 0; row < 30; ++row) {
    const auto n_left_out = std::ranges::count(drawn, 0, [&](const auto &bag) { return bag[row]; });
    BOOST_TEST(n_left_out > 950);
  }
}

BOOST_AUTO_TEST_CASE(balanced_class_weights_give_each_class_the_same_total) {
  Problem problem = classes_of({60, 20, 10});
  problem.x.weights = Dice(2).uniforms(90);
  const Numbers bag = bags(problem, {{"class_weight", "balanced"}, {"bootstrap", "false"}}).front();
  BOOST_CHECK(near(by_class(bag, problem.y[0]), {30, 30, 30}));
}

BOOST_AUTO_TEST_CASE(equal_weights_of_any_size_are_no_weights) {
  auto [x, y] = mixed_problem(200, 2);
  const Model plain = fitted("classification", x, y);
  for (const double weight : {1e-300, 0.1, 7.0, 1e307}) {
    BOOST_TEST_INFO_SCOPE(weight);
    x.weights.assign(200, weight);
    const Model model = fitted("classification", x, y);
    BOOST_TEST(ask(rf_apply, model, x, nullptr) == ask(rf_apply, plain, x, nullptr));
    BOOST_CHECK(near(ask(rf_oob, model).row(0), ask(rf_oob, plain).row(0)));
  }
}

BOOST_AUTO_TEST_CASE(a_row_of_weight_zero_is_absent) {
  for (const std::string task : {"classification", "regression", "unsupervised"}) {
    BOOST_TEST_INFO_SCOPE(task);
    auto [x, y] = mixed_problem(900, task == "regression" ? 0 : 3);
    x.weights = tabulate(900, [](size_t i) { return i % 3; });
    std::vector<size_t> present;
    for (size_t row = 0; row < 900; ++row) {
      if (x.weights[row] > 0) present.push_back(row);
    }
    y.columns[0].values[0] = kGap;
    if (task == "unsupervised") y = {};

    const Model all = fitted(task, x, y, {{"n_estimators", "20"}});
    const Model some = fitted(task, x.rows(present), y.rows(present), {{"n_estimators", "20"}});
    BOOST_TEST(ask(rf_apply, all, x, nullptr) == ask(rf_apply, some, x, nullptr));
    BOOST_TEST(ask(rf_oob, all) == ask(rf_oob, some));
    BOOST_TEST(ask(rf_oob_predict, all, x, y, nullptr).rows(present) ==
               ask(rf_oob_predict, some, x.rows(present), y.rows(present), nullptr));
  }
}

BOOST_AUTO_TEST_CASE(heavy_rare_rows_still_count_in_the_out_of_bag_error) {
  auto [x, y] = classification_problem(30'000, 4, 100);
  y = frame_of({"y", tabulate(30'000, [&y = y](size_t i) { return y[0][i] == 99; })});
  x.weights = tabulate(30'000, [&y = y](size_t i) { return 1 + 9 * y[0][i]; });
  const Model model = fitted("classification", x.rows(0, 10'000), y.rows(0, 10'000));
  const Frame test = ask(rf_score, model, x.rows(10'000, 20'000), y.rows(10'000, 20'000), nullptr);
  BOOST_CHECK(near(ask(rf_oob, model)["error"][0] / test["error"][0], 1, 0.3));
}

BOOST_AUTO_TEST_CASE(groups_are_drawn_whole_so_repeat_visits_do_not_flatter) {
  Dice dice(1);
  std::vector<size_t> patient_of(500);
  for (size_t row = 0; row < 500; ++row) patient_of[row] = row % 100;
  Problem visits{dice.table(100, 5).rows(patient_of),
                 frame_of({"y", dice.integers(100, 2)}).rows(patient_of)};
  for (Series &column : visits.x.columns) {
    for (double &cell : column.values) cell += 1e-4 * dice.normal();
  }
  BOOST_TEST(oob_error(visits) < 0.05);

  for (const size_t patient : patient_of)
    visits.x.groups.push_back(50 - 7 * static_cast<int32_t>(patient));
  BOOST_CHECK(near(oob_error(visits), 0.5, 0.15));
  for (const Numbers &bag : bags(visits)) {
    BOOST_CHECK(bag == tabulate(500, [&](size_t row) { return bag[patient_of[row]]; }));
    BOOST_TEST(std::reduce(bag.begin(), bag.end()) == 500);
  }
}

BOOST_AUTO_TEST_CASE(draws_that_cannot_be_made_are_refused) {
  Problem problem = classes_of({30, 10});
  const auto refused = [&](const Settings &settings, const Texts &parts) {
    BOOST_CHECK(fails([&] { bags(problem, settings); }, RF_INVALID_ARGUMENT, parts));
  };
  refused({{"max_samples", "41"}}, {"max_samples is 41", "40 rows"});
  refused({{"max_samples", R"({"c0": 5})"}}, {"every class", "\"c1\""});
  refused({{"max_samples", R"({"c0": 5, "c1": 11})"}, {"bootstrap", "false"}}, {"11", "\"c1\""});
  refused({{"class_weight", R"({"c2": 5})"}}, {"class_weight", "\"c2\""});
  refused({{"class_weight", R"({"c0": 0, "c1": 0})"}}, {"weight 0"});
  problem.x.groups.assign(40, 8);
  refused({{"sampling", "balanced"}}, {"group 8", "more than one class"});
  problem = mixed_problem(40, 2, 2);
  refused({{"sampling", "stratified"}}, {"one output"});
}

BOOST_AUTO_TEST_CASE(the_scale_of_class_weights_does_not_matter) {
  Problem data = classification_problem(40);
  data.x.weights = tabulate(40, [](size_t row) { return 1 + row % 9; });
  const auto shares_under = [&](const char *weights) {
    const Model model = fitted("classification", data.x, data.y, {{"class_weight", weights}});
    return ask(rf_predict_proba, model, data.x, nullptr);
  };
  BOOST_TEST(shares_under(R"({"c0": 1.7976931348623157e308, "c1": 8.988465674311579e307})") ==
             shares_under(R"({"c0": 1.9999999999999998, "c1": 0.9999999999999999})"));
}

BOOST_AUTO_TEST_CASE(balanced_sampling_matches_rows_whatever_their_groups_and_weights) {
  Problem problem = classes_of({20, 200});
  const Series &y = problem.y[0];
  int32_t n_common = 0;
  for (size_t row = 0; row < 220; ++row) {
    problem.x.groups.push_back(y[row] == 0 ? -1 - static_cast<int32_t>(row) : n_common++ / 10);
  }
  const Settings balanced{{"sampling", "balanced"}};
  BOOST_CHECK(near(by_class(bags(problem, balanced).front(), y), {20, 20}));

  problem.x.groups.clear();
  problem.x.weights = tabulate(220, [&](size_t row) { return y[row] == 0 ? 0.01 : 1; });
  const Numbers bag = bags(problem, balanced).front();
  BOOST_TEST(std::ranges::count(bag, 0) < 200);
  BOOST_CHECK(near(by_class(bag, y)[1] / by_class(bag, y)[0], 100));
}

BOOST_AUTO_TEST_CASE(bags_that_would_mislead_give_a_warning) {
  const auto warning_of = [](const Problem &problem, const Settings &settings) {
    const CallHandle call = new_call();
    fitted("classification", problem.x, problem.y, settings, call);
    return warnings_of(call).at(0);
  };
  Problem problem = classes_of({500, 500, 12});
  BOOST_CHECK(mentions(warning_of(problem, {{"sampling", "balanced"}, {"bootstrap", "false"}}),
                       {"all of class \"c2\""}));
  Problem uneven = problem;
  uneven.x.weights = tabulate(1012, [](size_t row) { return row == 0 ? 1e6 : 1; });
  BOOST_CHECK(mentions(warning_of(uneven, {}), {"only 2 of 1012 rows"}));
  for (size_t row = 0; row < 1012; ++row) {
    problem.x.groups.push_back(problem.y[0][row] == 2 ? -1 : static_cast<int32_t>(row));
  }
  BOOST_CHECK(mentions(warning_of(problem, {{"sampling", "balanced"}}), {"\"c2\"", "1 group"}));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace rforest::test
