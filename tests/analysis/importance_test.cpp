#include "support/support.hpp"

namespace rforest::test {
BOOST_AUTO_TEST_SUITE(feature_importance)

constexpr std::array kKinds{"impurity", "permutation", "corrected"};

Numbers importance_of(const Model &model, const char *kind, const Problem &problem) {
  return ask(rf_importance, model, kind, problem.x, problem.y, nullptr)["importance"].values;
}

double sum_of(const Numbers &values) { return std::accumulate(values.begin(), values.end(), 0.0); }

// scikit-learn's definition, from the node tables.
Numbers shares_of_decrease(const Model &model, const Texts &features) {
  Numbers shares(features.size());
  for (size_t tree = 0; tree < rf_n_trees(model); ++tree) {
    const Frame nodes = ask(rf_tree_nodes, model, tree);
    const auto mass = [&](double node) {
      const auto row = static_cast<size_t>(node);
      return nodes["weight"][row] * nodes["impurity"][row];
    };
    Numbers gains(features.size());
    for (size_t i = 0; i < nodes.n_rows(); ++i) {
      const auto feature = std::ranges::find(features, nodes["feature"].text(i));
      if (feature == features.end()) continue;
      gains[feature - features.begin()] +=
          mass(nodes["node"][i]) - mass(nodes["left"][i]) - mass(nodes["right"][i]);
    }
    if (sum_of(gains) == 0) continue;
    for (size_t j = 0; j < gains.size(); ++j) shares[j] += gains[j] / sum_of(gains);
  }
  return tabulate(shares.size(), [&](size_t j) { return shares[j] / sum_of(shares); });
}

BOOST_AUTO_TEST_CASE(impurity_is_each_trees_share_of_the_decrease_averaged) {
  const auto check = [](const char *task, const Problem &problem, const Settings &settings) {
    const Model model = fitted(task, problem.x, problem.y, with({{"n_estimators", "8"}}, settings));
    const Frame result = ask(rf_importance, model, "impurity", nullptr, nullptr, nullptr);
    BOOST_CHECK((result.names() == Texts{"feature", "importance"}));
    BOOST_CHECK(result["feature"].texts() == problem.x.names());
    BOOST_CHECK(near(result["importance"].values, shares_of_decrease(model, problem.x.names())));
  };
  check("classification", mixed_problem(80, 3), {{"class_weight", "balanced"}});
  check("classification", mixed_problem(80, 3, 2), {{"criterion", "entropy"}});
  check("regression", mixed_problem(80, 0, 2), {{"max_leaf_nodes", "9"}});
  // Some of these trees draw one class, and so never split.
  check("classification", classification_problem(20), {{"max_samples", "2"}});
}

BOOST_AUTO_TEST_CASE(nothing_matters_if_no_tree_splits) {
  const Problem problem{Dice(1).table(20, 2), frame_of({"y", Numbers(20, 7)})};
  const Model model = fitted("regression", problem.x, problem.y);
  for (const char *kind : kKinds) BOOST_CHECK(near(importance_of(model, kind, problem), {0, 0}));
}

BOOST_AUTO_TEST_CASE(identical_columns_share_their_importance) {
  Problem problem = classification_problem(100);
  problem.x.columns.assign(10, {"", problem.x[0].values});
  const Model model = fitted("classification", problem.x, problem.y,
                             {{"max_features", "all"}, {"n_estimators", "1000"}});
  const Frame result = ask(rf_importance, model, "impurity", nullptr, nullptr, nullptr);
  BOOST_CHECK(near(result["importance"].values, Numbers(10, 0.1), 0.02));
  BOOST_TEST(result["feature"].text(9) == "x9");
}

BOOST_AUTO_TEST_CASE(only_plain_impurity_favours_many_valued_noise) {
  constexpr size_t kRows = 3000;
  Dice dice(1);
  const Series signal{"signal", dice.integers(kRows, 2)};
  const auto label = [&](size_t i) { return dice.chance(0.3 + 0.4 * signal[i]); };
  const Frame y = frame_of({"y", tabulate(kRows, label)});
  for (const Series &noise :
       {Series{"noise", dice.uniforms(kRows)}, coded("noise", dice.integers(kRows, 500), 500)}) {
    const Problem problem{{{signal, noise}}, y};
    const Model model = fitted("classification", problem.x, y);
    const Numbers impurity = importance_of(model, "impurity", problem);
    BOOST_TEST(impurity[1] > 2 * impurity[0]);
    for (const char *kind : {"permutation", "corrected"}) {
      const Numbers fair = importance_of(model, kind, problem);
      BOOST_TEST(fair[0] > 0.05);
      BOOST_TEST(std::abs(fair[1]) < 0.025);
    }
  }
}

BOOST_AUTO_TEST_CASE(corrected_is_on_the_scale_of_impurity_and_leaves_the_model_alone) {
  const Problem problem = regression_problem(500);
  const Model model = fitted("regression", problem.x, problem.y, {{"max_features", "all"}});
  const std::string before = bytes_of(model);
  BOOST_CHECK(near(importance_of(model, "corrected", problem),
                   importance_of(model, "impurity", problem), 0.02));
  BOOST_CHECK(bytes_of(model) == before);
}

BOOST_AUTO_TEST_CASE(corrected_does_not_depend_on_the_names_of_constrained_features) {
  const auto result = [](const std::string &name) {
    Problem problem = regression_problem(100);
    problem.x.columns[0].name = name;
    const Model model =
        fitted("regression", problem.x, problem.y,
               {{"n_estimators", "10"}, {"monotonic_cst", "{\"" + name + "\": 1}"}});
    return importance_of(model, "corrected", problem);
  };
  for (const char *name : {"2", "x5"}) BOOST_CHECK(result(name) == result("age"));
}

BOOST_AUTO_TEST_CASE(the_offset_and_scale_of_y_do_not_matter) {
  const Frame x = classification_problem(200).x;
  const Frame y = classification_problem(200).y;
  const auto result = [&](const char *kind, double offset, double scale) {
    const Frame moved =
        frame_of({"y", tabulate(200, [&](size_t i) { return offset + scale * y[0][i]; })});
    const Model model = fitted("regression", x, moved, {{"n_estimators", "10"}});
    Numbers cells = ask(rf_importance, model, kind, x, moved, nullptr).columns.back().values;
    for (double &cell : cells) cell /= kind == std::string("permutation") ? scale * scale : 1;
    return cells;
  };
  for (const char *kind : kKinds) {
    BOOST_CHECK(near(result(kind, 1e9, 1), result(kind, 0, 1), 1e-6));
    for (const double scale : {0x1p-400, 0x1p400}) {
      BOOST_CHECK(near(result(kind, 0, scale), result(kind, 0, 1)));
    }
  }
}

BOOST_AUTO_TEST_CASE(threads_vector_target_reloading_and_column_order_change_no_bit) {
  const Problem classes = mixed_problem(900, 3);
  for (const auto &[task, problem] :
       {std::pair("classification", classes), std::pair("regression", mixed_problem(900, 0, 2)),
        std::pair("unsupervised", Problem{classes.x, {}})}) {
    const Model model = fitted(task, problem.x, problem.y, {{"n_estimators", "9"}});
    for (const char *kind : kKinds) {
      BOOST_TEST_INFO_SCOPE(task << ", " << kind);
      Problem given = problem;
      const auto result = [&](const Model &of, const Settings &jobs) {
        return ask(rf_importance, of, kind, given.x, given.y, new_call(jobs));
      };
      const Frame expected = result(model, {});
      on_every_thread_count([&](const auto &jobs) { BOOST_TEST(result(model, jobs) == expected); });
      on_every_target([&] { BOOST_TEST(result(model, {}) == expected); });
      std::ranges::reverse(given.x.columns);
      BOOST_TEST(result(from_bytes(bytes_of(model)), {}) == expected);
    }
  }
}

BOOST_AUTO_TEST_CASE(rows_of_weight_zero_are_absent) {
  Problem all = mixed_problem(120, 2);
  const Problem kept{all.x.rows(20, 100), all.y.rows(20, 100)};
  all.x.weights = tabulate(120, [](size_t i) { return i >= 20; });
  const auto result = [](const char *kind, const Problem &problem) {
    const Model model = fitted("classification", problem.x, problem.y, {{"n_estimators", "10"}});
    return ask(rf_importance, model, kind, problem.x, problem.y, nullptr);
  };
  for (const char *kind : kKinds) BOOST_TEST(result(kind, all) == result(kind, kept));
}

BOOST_AUTO_TEST_CASE(each_kind_shows_as_one_stage_and_can_be_cancelled) {
  const Problem problem = classification_problem(100);
  const Model model = fitted("classification", problem.x, problem.y);
  const rf_progress refuse = [](void *stages, const char *stage, double) {
    static_cast<Texts *>(stages)->emplace_back(stage);
    return 1;
  };
  for (const char *kind : kKinds) {
    Texts stages;
    const CallHandle call = new_call();
    run(rf_call_set_progress, call, refuse, &stages);
    CHECK_FAILS(ask(rf_importance, model, kind, problem.x, problem.y, call), RF_CANCELLED,
                "cancel");
    BOOST_CHECK(stages == Texts{"importance"});
  }
}

BOOST_AUTO_TEST_CASE(bad_requests_name_their_cause) {
  const Problem problem = regression_problem(30);
  const Model model = fitted("regression", problem.x, problem.y);
  CHECK_FAILS(importance_of(model, "gain", problem), RF_INVALID_ARGUMENT, "\"gain\"",
              "impurity, permutation or corrected");
  CHECK_FAILS(importance_of(model, nullptr, problem), RF_INVALID_ARGUMENT, "kind is NULL");
  CHECK_FAILS(importance_of(unfitted("regression"), "impurity", {}), RF_NOT_FITTED, "not fitted");
  for (const char *kind : {"permutation", "corrected"}) {
    CHECK_FAILS(importance_of(model, kind, {}), RF_INVALID_ARGUMENT, kind, "training rows");
    CHECK_FAILS(importance_of(model, kind, {problem.x, {}}), RF_INVALID_ARGUMENT, "needs y");
    CHECK_FAILS(importance_of(model, kind, regression_problem(30, 4, 2)), RF_INVALID_ARGUMENT,
                "not the rows that the model was fitted on");
  }
  const Model whole_bags = fitted("regression", problem.x, problem.y, {{"bootstrap", "false"}});
  CHECK_FAILS(importance_of(whole_bags, "permutation", problem), RF_INVALID_ARGUMENT,
              "no tree left a row out", "bootstrap=true");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace rforest::test
