#include "params/params.hpp"

#include "support/support.hpp"

namespace rforest::test {
BOOST_AUTO_TEST_SUITE(parameters)

struct Spelling {
  const char *name;
  const char *given;
  const char *printed;
};

BOOST_AUTO_TEST_CASE(values_print_in_one_form_that_reads_back) {
  const std::vector<Spelling> spellings{
      {"n_estimators", "1e+05", "100000"},
      {"bootstrap", " FALSE ", "false"},
      {"max_samples", "1", "all"},
      {"max_samples", "0.1", "0.1"},
      {"max_samples", R"({"b": 20.0, "a": 0.5})", R"({"a":0.5,"b":20})"},
      {"max_features", "1", "1"},
      {"max_features", "1.0", "all"},
      {"max_features", "Log2", "log2"},
      {"max_depth", "None", "none"},
      {"min_samples_leaf", "1e-05", "1e-05"},
      {"min_impurity_decrease", "0.30000000000000004", "0.30000000000000004"},
      {"class_weight", R"({"y": {"sí \"\\\n": 0}})", R"({"y":{"sí \"\\\n":0}})"},
      {"cutoff", R"({"z": {"b": 1, "a": 1e-9}, "y": {"": 3}})",
       R"({"y":{"":3},"z":{"a":1e-09,"b":1}})"},
      {"random_state", "18446744073709551615", "18446744073709551615"},
      {"random_state", "none", "drawn"},
      {"n_jobs", "-1", "all"}};
  for (const auto &[name, given, printed] : spellings) {
    BOOST_TEST(param_of(unfitted("classification", {{name, given}}), name) == printed);
    BOOST_TEST(param_of(unfitted("classification", {{name, printed}}), name) == printed);
  }
}

BOOST_AUTO_TEST_CASE(every_default_is_listed_and_can_be_set) {
  const Frame list = ask(rf_list_params);
  for (const char *task : {"classification", "regression", "unsupervised"}) {
    const Model model = unfitted(task, {{"random_state", "drawn"}});
    BOOST_TEST(rf_task(model) == task);
    for (size_t row = 0; row < list.n_rows(); ++row) {
      const std::string name = list["name"].text(row);
      const std::string value = param_of(model, name);
      BOOST_CHECK(mentions(list["default"].text(row), {value}));
      configure(model, {{name, value}});
      BOOST_TEST(param_of(model, name) == value);
    }
  }
}

BOOST_AUTO_TEST_CASE(a_bad_value_is_named_and_changes_nothing) {
  const Model model = unfitted("classification");
  const Frame before = ask(rf_get_params, model);
  Settings bad{{"n_estimators", "0"},
               {"n_estimators", "2.5"},
               {"max_leaf_nodes", "1"},
               {"min_samples_split", "1"},
               {"max_samples", "1.5"},
               {"max_features", "0"},
               {"min_weight_fraction_leaf", "0.6"},
               {"random_state", "18446744073709551616"},
               {"class_weight", R"({"a": -1})"},
               {"class_weight", R"({"a": 1e999})"},
               {"class_weight", R"({"a": 1, "a": 2})"},
               {"class_weight", R"({"a": 1, "b": {"c": 1}})"},
               {"class_weight", R"({"a": {"c": 1}, "b": 1})"},
               {"class_weight", R"({"a": {"c": 1}, "b": {}})"},
               {"class_weight", R"({"a": {"b": {"c": 1}}})"},
               {"class_weight", R"({"a": "1"})"},
               {"class_weight", R"({"a": 1} {"b": 1})"},
               {"class_weight", "1"},
               {"cutoff", R"({"a": 0})"},
               {"cutoff", "[0.5, 0.5]"},
               {"cutoff", std::string(100'000, '[')}};
  for (const std::string &name : before["name"].texts()) {
    for (const char *value : {"", "nan", "inf", "-2", "0,5", "3 trees", "{}"}) {
      bad.emplace_back(name, value);
    }
  }
  for (const auto &setting : bad) {
    BOOST_TEST_INFO_SCOPE(setting.first << " = " << setting.second.substr(0, 40));
    CHECK_FAILS(configure(model, {setting}), RF_INVALID_ARGUMENT, setting.first, "must be");
  }
  CHECK_FAILS(configure(model, {{"n_estimators", "1e9"}}), RF_LIMIT_EXCEEDED, "trees", "1000000");
  BOOST_TEST(ask(rf_get_params, model) == before);
}

BOOST_AUTO_TEST_CASE(an_unknown_name_offers_the_nearest) {
  CHECK_FAILS(unfitted("regression", {{"n_estimator", "5"}}), RF_INVALID_ARGUMENT,
              "\"n_estimators\"");
  CHECK_FAILS(unfitted("regression", {{"MaxDepth", "5"}}), RF_INVALID_ARGUMENT, "\"max_depth\"");
  CHECK_FAILS(unfitted("ranking"), RF_INVALID_ARGUMENT, "\"ranking\"", "regression");
}

BOOST_AUTO_TEST_CASE(what_the_task_lacks_is_refused) {
  CHECK_FAILS(unfitted("classification", {{"criterion", "squared_error"}}), RF_INVALID_ARGUMENT,
              "does not apply");
  const Settings for_classes{{"criterion", "gini"},
                             {"sampling", "balanced"},
                             {"class_weight", "balanced"},
                             {"voting", "veto"},
                             {"cutoff", R"({"a": 1})"}};
  for (const auto &setting : for_classes) {
    CHECK_FAILS(unfitted("regression", {setting}), RF_INVALID_ARGUMENT, setting.first,
                "regression");
  }
}

BOOST_AUTO_TEST_CASE(rules_for_max_features_round_down_but_not_to_zero) {
  using enum MaxFeatures::Rule;
  const auto counts = [](MaxFeatures rule) { return std::pair(rule.of(1), rule.of(50)); };
  using Counts = std::pair<size_t, size_t>;
  BOOST_CHECK(counts({Sqrt}) == Counts(1, 7));
  BOOST_CHECK(counts({Log2}) == Counts(1, 5));
  BOOST_CHECK(counts({Third}) == Counts(1, 16));
  BOOST_CHECK(counts({Given, {0.25, true}}) == Counts(1, 12));
}

BOOST_AUTO_TEST_CASE(a_model_reports_what_it_was_fitted_with) {
  const auto [x, y] = classification_problem(50);
  const Model model = fitted("classification", x, y, {{"random_state", "drawn"}});
  const std::string seed = param_of(model, "random_state");
  BOOST_CHECK(bytes_of(fitted("classification", x, y, {{"random_state", seed}})) ==
              bytes_of(model));

  configure(model, {{"n_estimators", "7"}, {"voting", "majority"}});
  BOOST_TEST(param_of(model, "n_estimators") == "100");
  BOOST_TEST(param_of(model, "n_estimators", "next_fit") == "7");
  BOOST_TEST(param_of(model, "voting") == "majority");
  run(rf_fit, model, x, y, nullptr);
  BOOST_TEST(rf_n_trees(model) == 7U);
  BOOST_TEST(param_of(model, "random_state") != seed);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace rforest::test
