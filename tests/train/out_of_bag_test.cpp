#include "support/inside.hpp"
#include "support/recount.hpp"
#include "support/support.hpp"

namespace rforest::test {
BOOST_AUTO_TEST_SUITE(out_of_bag)

constexpr size_t kTrees = 8;  // so few that some rows are never left out

// A fit, and its out-of-bag results worked out again.
struct Trial {
  Trial(size_t n_classes, size_t n_outputs, const std::string &voting, const Numbers &cutoffs = {})
      : data(mixed_problem(300, n_classes, n_outputs)), voting(voting), cutoffs(cutoffs) {
    if (n_outputs > 1) data.x.weights = Dice(2).integers(300, 4);
    const std::string cutoff = cutoffs.empty()
                                   ? "equal"
                                   : R"({"c0": )" + std::to_string(cutoffs[0]) + R"(, "c1": )" +
                                         std::to_string(cutoffs[1]) + "}";
    model = fitted(n_classes == 0 ? "regression" : "classification", data.x, data.y,
                   {{"n_estimators", std::to_string(kTrees)},
                    {"min_samples_leaf", "2"},
                    {"voting", voting},
                    {"cutoff", cutoff}});
    bags = bags_of(model, data.x, data.y);
  }

  Recount votes(size_t output, size_t n_trees = kTrees) const {
    const Frame picks = ask(rf_predict_trees, model, data.x, nullptr);
    return recount(model, data.x, output, voting, cutoffs, [&](size_t t, size_t row) {
      if (t >= n_trees || bags[t][row] > 0) return 0.0;
      return voting == "weighted" ? accuracy_without(row, t, picks) : 1;
    });
  }

  double accuracy_without(size_t row, size_t t, const Frame &picks) const {
    const size_t n_outputs = data.y.columns.size();
    double hits = 0;
    double total = 0;
    for (size_t other = 0; other < data.x.n_rows(); ++other) {
      if (other == row || bags[t][other] > 0) continue;
      const double weight = data.x.weights.empty() ? 1 : data.x.weights[other];
      for (size_t o = 0; o < n_outputs; ++o) {
        hits += picks[t * n_outputs + o][other] == data.y[o][other] ? weight : 0;
        total += weight;
      }
    }
    return hits / total;
  }

  Numbers figures(const Recount &votes, size_t output) const {
    return plain_figures(votes, data.y[output], data.x.weights);
  }

  Problem data;
  std::string voting;
  Numbers cutoffs;
  Model model;
  std::vector<Numbers> bags;
};

template <class Check>
void for_each_trial(const Check &check) {
  for (const Trial &trial : {Trial(0, 1, "soft"), Trial(0, 2, "soft"), Trial(2, 1, "soft"),
                             Trial(2, 2, "soft", {0.75, 0.25}), Trial(4, 1, "majority"),
                             Trial(3, 2, "weighted"), Trial(2, 1, "veto")}) {
    for (size_t o = 0; o < trial.data.y.columns.size(); ++o) {
      BOOST_TEST_INFO_SCOPE(trial.voting << ", " << trial.data.y[o].levels.size() << " classes");
      check(trial, o);
    }
  }
}

BOOST_AUTO_TEST_CASE(rows_are_scored_only_by_trees_that_left_them_out) {
  for_each_trial([](const Trial &trial, size_t o) {
    const auto &[x, y] = trial.data;
    const Recount votes = trial.votes(o);
    BOOST_CHECK(near(ask(rf_oob_predict, trial.model, x, y, nullptr)[o].values, votes.verdicts));
    BOOST_CHECK(near(ask(rf_oob, trial.model).row(o), trial.figures(votes, o)));

    const size_t n_classes = y[o].levels.size();
    for (size_t k = 0; k < n_classes; ++k) {
      const Frame shares = ask(rf_oob_predict_proba, trial.model, x, y, nullptr);
      BOOST_CHECK(near(shares[o * n_classes + k].values,
                       tabulate(x.n_rows(), [&](size_t row) { return votes.shares[row][k]; })));
    }
  });
}

BOOST_AUTO_TEST_CASE(the_curve_is_the_error_of_the_first_trees) {
  for_each_trial([](const Trial &trial, size_t o) {
    const auto error = [&](size_t t) { return trial.figures(trial.votes(o, t + 1), o).front(); };
    const Frame curve = ask(rf_oob_curve, trial.model);
    BOOST_CHECK(near(curve["n_trees"].values, tabulate(kTrees, [](size_t t) { return t + 1; })));
    BOOST_CHECK(near(curve[1 + o].values, tabulate(kTrees, error)));
  });
}

BOOST_AUTO_TEST_CASE(the_confusion_matrix_sums_the_weights_of_rows) {
  for_each_trial([](const Trial &trial, size_t o) {
    const auto &[x, y] = trial.data;
    const Numbers verdicts = trial.votes(o).verdicts;
    for (size_t k = 0; k < y[o].levels.size(); ++k) {
      Numbers expected(y[o].levels.size());
      for (size_t row = 0; row < x.n_rows(); ++row) {
        if (y[o][row] != static_cast<double>(k) || std::isnan(verdicts[row])) continue;
        expected[static_cast<size_t>(verdicts[row])] += x.weights.empty() ? 1 : x.weights[row];
      }
      expected.push_back(1 - expected[k] / std::reduce(expected.begin(), expected.end()));
      expected.insert(expected.begin(), static_cast<double>(k));
      BOOST_CHECK(near(ask(rf_oob_confusion, trial.model, o).row(k), expected));
    }
  });
}

BOOST_AUTO_TEST_CASE(a_trees_voting_weight_is_its_out_of_bag_accuracy) {
  const Trial trial(3, 1, "weighted");
  const auto accuracy = [&](size_t t) {
    const Say alone = [&](size_t tree, size_t row) { return tree == t && trial.bags[t][row] == 0; };
    return trial.figures(recount(trial.model, trial.data.x, 0, "majority", {}, alone), 0)[1];
  };
  BOOST_CHECK(
      near(inside(trial.model).out_of_bag_results().tree_accuracy, tabulate(kTrees, accuracy)));
}

// The bags are not asked for here: a full tree repeats exactly the y of the rows that it was given.
BOOST_AUTO_TEST_CASE(a_row_never_left_out_is_missing_and_not_scored_as_zero) {
  const Frame x = Dice(1).table(20, 1);
  const Frame y = frame_of({"y", tabulate(20, [](size_t i) { return 1000 + i; })});
  const Model model = fitted("regression", x, y, {{"n_estimators", "2"}});
  const Frame trees = ask(rf_predict_trees, model, x, nullptr);
  const Frame predicted = ask(rf_oob_predict, model, x, y, nullptr);
  double n_scored = 0;
  for (size_t row = 0; row < 20; ++row) {
    const bool left_out = trees[0][row] != y[0][row] || trees[1][row] != y[0][row];
    BOOST_TEST(std::isnan(predicted[0][row]) == !left_out);
    n_scored += left_out ? 1 : 0;
  }
  BOOST_TEST(n_scored < 20);
  BOOST_TEST(ask(rf_oob, model)["n_rows"][0] == n_scored);
  BOOST_TEST(ask(rf_oob, model)["error"][0] < 20 * 20);
}

BOOST_AUTO_TEST_CASE(an_unsupervised_forest_detects_dependence_between_columns) {
  Frame x = Dice(1).table(500, 2);
  BOOST_TEST(ask(rf_oob, fitted("unsupervised", x, {}))["error"][0] > 0.45);
  x.columns[1].values = x[0].values;
  const Model model = fitted("unsupervised", x, {});
  BOOST_TEST(ask(rf_oob, model)["error"][0] < 0.1);
  const Frame shares = ask(rf_oob_predict_proba, model, x, nullptr, nullptr);
  BOOST_CHECK(shares.names() == Texts({"real", "synthetic"}) && shares.n_rows() == 500);
}

BOOST_AUTO_TEST_CASE(only_the_training_rows_will_do_but_in_any_column_order) {
  const Problem data = mixed_problem(100, 2);
  const Model model = from_bytes(bytes_of(fitted("classification", data.x, data.y)));
  const auto predict_after = [&](const std::function<void(Problem &)> &change) {
    Problem other = data;
    change(other);
    return ask(rf_oob_predict, model, other.x, other.y, nullptr);
  };
  BOOST_TEST(predict_after([](Problem &p) { std::ranges::reverse(p.x.columns); }) ==
             predict_after([](Problem &) {}));

  const std::vector<std::function<void(Problem &)>> changes{
      [](Problem &p) { p.x.columns[0].values[99] = 2; },
      [](Problem &p) { p.y.columns[0].values[0] = 1 - p.y[0][0]; },
      [](Problem &p) { p.x.weights = Dice(1).uniforms(100); },
      [](Problem &p) { p.x.groups.assign(100, 1); },
      [](Problem &p) {
        p = {p.x.rows(0, 99), p.y.rows(0, 99)};
      },
      [](Problem &p) {
        p = {p.x.rows(0, 0), p.y.rows(0, 0)};
      }};
  for (const auto &change : changes) {
    CHECK_FAILS(predict_after(change), RF_INVALID_ARGUMENT, "not the rows");
  }
}

BOOST_AUTO_TEST_CASE(a_model_without_the_figures_says_why) {
  const Problem data = regression_problem(30);
  CHECK_FAILS(ask(rf_oob, fitted("regression", data.x, data.y, {{"oob_score", "false"}})),
              RF_INVALID_ARGUMENT, "oob_score=false");
  CHECK_FAILS(ask(rf_oob_curve, fitted("regression", data.x, data.y, {{"bootstrap", "false"}})),
              RF_INVALID_ARGUMENT, "no tree left a row out");
  CHECK_FAILS(ask(rf_oob_confusion, fitted("regression", data.x, data.y), 0), RF_INVALID_ARGUMENT,
              "no classes");
}

BOOST_AUTO_TEST_CASE(weighted_voting_does_not_flatter_coin_flips) {
  constexpr int kSeeds = 60;
  double error = 0;
  for (int seed = 0; seed < kSeeds; ++seed) {
    Dice dice(seed);
    const Model model =
        fitted("classification", dice.table(30, 20), frame_of(coded("y", dice.integers(30, 2), 2)),
               {{"voting", "weighted"}, {"n_estimators", "400"}});
    error += ask(rf_oob, model)["error"][0] / kSeeds;
  }
  BOOST_TEST(error > 0.47);
}

BOOST_AUTO_TEST_CASE(r_squared_does_not_depend_on_the_scale_of_y) {
  auto [x, y] = regression_problem(200, 4);
  const double usual = ask(rf_oob, fitted("regression", x, y))["score"][0];
  for (double &value : y.columns[0].values) value *= 0x1p-600;
  BOOST_CHECK(near(ask(rf_oob, fitted("regression", x, y))["score"][0], usual, 0.05));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace rforest::test
