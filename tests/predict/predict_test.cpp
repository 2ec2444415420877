#include "support/allocations.hpp"
#include "support/inside.hpp"
#include "support/recount.hpp"
#include "support/support.hpp"

namespace rforest::test {
BOOST_AUTO_TEST_SUITE(predicting)

// Leaves hold several classes, so that the voting rules differ.
const Settings kSmall{{"n_estimators", "12"}, {"min_samples_leaf", "4"}};

const char *task_for(size_t n_classes) { return n_classes == 0 ? "regression" : "classification"; }

// One output's columns, row by row.
Numbers cells_of(const Frame &shares, size_t output, size_t n_classes) {
  Frame part;
  for (size_t k = 0; k < n_classes; ++k) part.columns.push_back(shares[output * n_classes + k]);
  return part.row_major();
}

Numbers joined(const std::vector<Numbers> &rows) {
  Numbers cells;
  for (const Numbers &row : rows) cells.insert(cells.end(), row.begin(), row.end());
  return cells;
}

BOOST_AUTO_TEST_CASE(each_voting_rule_and_cutoff_matches_a_recount) {
  const Frame fresh = mixed_problem(150, 3, 1, 2).x;
  for (const size_t n_outputs : {1, 2}) {
    const auto [x, y] = mixed_problem(200, 3, n_outputs);
    const Model model = fitted("classification", x, y, kSmall);
    const Numbers accuracy = inside(model).out_of_bag_results().tree_accuracy;
    for (const std::string voting : {"soft", "majority", "weighted", "veto"}) {
      const Say say = [&](size_t t, size_t) { return voting == "weighted" ? accuracy[t] : 1; };
      for (const Numbers &cutoffs : {Numbers{}, Numbers{0.5, 0.125, 0.25}}) {
        BOOST_TEST_INFO_SCOPE(voting << ", " << cutoffs.size() << " cutoffs");
        const char *cutoff = cutoffs.empty() ? "equal" : R"({"c2": 0.25, "c0": 0.5, "c1": 0.125})";
        const CallHandle call = new_call({{"voting", voting}, {"cutoff", cutoff}});
        const Frame predicted = ask(rf_predict, model, fresh, call);
        const Frame shares = ask(rf_predict_proba, model, fresh, call);
        for (size_t o = 0; o < n_outputs; ++o) {
          const Recount expected = recount(model, fresh, o, voting, cutoffs, say);
          BOOST_CHECK(near(predicted[o].values, expected.verdicts));
          BOOST_CHECK(near(cells_of(shares, o, 3), joined(expected.shares)));
        }
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(a_tie_goes_to_the_first_class) {
  const Frame x = frame_of({"x", {1, 1}});
  const Frame y = frame_of(categorical("y", {"a", "b"}, {"b", "a"}));
  const Model model = fitted("classification", x, y, {{"bootstrap", "false"}});
  for (const char *voting : {"soft", "majority"}) {
    BOOST_TEST(ask(rf_predict, model, x, new_call({{"voting", voting}}))[0].text(0) == "b");
  }
}

BOOST_AUTO_TEST_CASE(logs_and_margins_follow_from_the_shares) {
  const auto [x, y] = mixed_problem(200, 3, 2);
  const Model model = fitted("classification", x, y, kSmall);
  const Frame shares = ask(rf_predict_proba, model, x, nullptr);
  BOOST_CHECK(shares.names() == Texts({"y0:c0", "y0:c1", "y0:c2", "y1:c0", "y1:c1", "y1:c2"}));

  const Numbers cells = shares.row_major();
  const auto margin = [&](size_t i) {
    const size_t first = i / 3 * 3;
    return cells[i] - std::max(cells[first + (i + 1) % 3], cells[first + (i + 2) % 3]);
  };
  BOOST_CHECK(near(ask(rf_decision_function, model, x, nullptr).row_major(),
                   tabulate(cells.size(), margin)));
  BOOST_CHECK(near(ask(rf_predict_log_proba, model, x, nullptr).row_major(),
                   tabulate(cells.size(), [&](size_t i) { return std::log(cells[i]); })));
}

BOOST_AUTO_TEST_CASE(each_tree_gives_its_own_leaf_and_prediction) {
  for (const size_t n_classes : {0, 3}) {
    const auto [x, y] = mixed_problem(300, n_classes, 2);
    const Model model = fitted(task_for(n_classes), x, y, kSmall);
    const Forest &forest = inside(model);
    const Frame leaves = ask(rf_apply, model, x, nullptr);
    const Frame trees = ask(rf_predict_trees, model, x, nullptr);
    for (size_t t = 0; t < forest.trees.size(); ++t) {
      const auto leaf = [&, &x = x](size_t i) {
        return plain_walk(forest.trees[t], forest.schema, x.row(i));
      };
      BOOST_CHECK(near(leaves[t].values, tabulate(300, leaf)));
      const Say alone = [t](size_t tree, size_t) { return tree == t; };
      const Series &own = trees["tree" + std::to_string(t) + ":y1"];
      BOOST_CHECK(near(own.values, recount(model, x, 1, "majority", {}, alone).verdicts));
      BOOST_CHECK(own.levels == y[1].levels);
    }
  }
}

BOOST_AUTO_TEST_CASE(scores_match_a_recount_and_count_by_weight) {
  for (const size_t n_classes : {0, 2, 3}) {
    const auto [x, y] = mixed_problem(200, n_classes, 2);
    const Model model = fitted(task_for(n_classes), x, y, kSmall);
    Problem fresh = mixed_problem(120, n_classes, 2, 2);
    fresh.x.weights = Dice(3).integers(120, 4);
    const Frame reversed_y{{fresh.y[1], fresh.y[0]}};
    const Frame figures = ask(rf_score, model, fresh.x, reversed_y, nullptr);
    for (size_t o = 0; o < 2; ++o) {
      const Recount votes = recount(model, fresh.x, o, "soft");
      BOOST_CHECK(near(ask(rf_predict, model, fresh.x, nullptr)[o].values, votes.verdicts));
      BOOST_CHECK(near(figures.row(o), plain_figures(votes, fresh.y[o], fresh.x.weights)));
    }
  }
}

BOOST_AUTO_TEST_CASE(the_brier_score_is_the_mean_of_each_rows) {
  const auto [x, y] = mixed_problem(60, 3);
  const Model model = fitted("classification", x, y, kSmall);
  double sum = 0;
  for (size_t row = 0; row < 60; ++row) {
    sum += ask(rf_score, model, x.rows(row, 1), y.rows(row, 1), nullptr)["brier"][0];
  }
  BOOST_CHECK(near(sum / 60, ask(rf_score, model, x, y, nullptr)["brier"][0]));
}

BOOST_AUTO_TEST_CASE(a_row_scores_the_same_alone_as_in_a_batch) {
  const auto [x, y] = mixed_problem(200, 3);
  const Model model = fitted("classification", x, y, with(kSmall, {{"n_estimators", "300"}}));
  const Frame fresh = mixed_problem(3000, 3, 1, 2).x;
  const Frame batch = ask(rf_predict_proba, model, fresh, nullptr);
  for (const size_t count : {0, 1, 2, 31, 32, 257}) {
    BOOST_TEST(ask(rf_predict_proba, model, fresh.rows(2700, count), nullptr) ==
               batch.rows(2700, count));
  }
}

BOOST_AUTO_TEST_CASE(serving_equals_predict_and_allocates_nothing_once_warm) {
  for (const size_t n_classes : {0, 3}) {
    const auto [x, y] = mixed_problem(200, n_classes, 2);
    const Model model = fitted(task_for(n_classes), x, y, kSmall);
    if (n_classes > 0) configure(model, {{"voting", "veto"}});
    for (const size_t n_rows : {25'000, 1, 0}) {
      const Frame fresh{mixed_problem(n_rows, 0, 0, 2).x};
      const Numbers rows = fresh.row_major();
      for (int32_t what = RF_VALUES; what <= (n_classes > 0 ? RF_PROBABILITIES : RF_VALUES);
           ++what) {
        const Numbers expected =
            ask(what == RF_VALUES ? rf_predict : rf_predict_proba, model, fresh, nullptr)
                .row_major();
        Numbers out(expected.size());
        const auto serve = [&] {
          const Allocations allocations;
          must(rf_predict_into(model, what, rows.data(), n_rows, 5, out.data(), out.size()));
          return allocations.count();
        };
        serve();
        BOOST_TEST(serve() == 0U);
        BOOST_CHECK(near(out, expected, 0));
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(serving_refuses_wrong_sizes_and_numbers_that_are_no_level) {
  const auto [x, y] = mixed_problem(50, 0);
  const Model model = fitted("regression", x, y, kSmall);
  Numbers row{0, 0, 0, 0, 0};
  double out = 0;
  const auto serve = [&](int32_t what, size_t n_rows, size_t n_columns) {
    must(rf_predict_into(model, what, row.data(), n_rows, n_columns, &out, 1));
  };
  CHECK_FAILS(serve(0, 1, 5), RF_INVALID_ARGUMENT, "RF_VALUES");
  CHECK_FAILS(serve(RF_PROBABILITIES, 1, 5), RF_INVALID_ARGUMENT, "regression");
  CHECK_FAILS(serve(RF_VALUES, 1, 4), RF_SCHEMA_MISMATCH, "4 columns", "has 5");
  CHECK_FAILS(serve(RF_VALUES, SIZE_MAX, 5), RF_INVALID_ARGUMENT, "capacity is 1");
  for (const double cell : {-1.0, 0.5, 4.0, kEndless}) {
    row[3] = cell;
    CHECK_FAILS(serve(RF_VALUES, 1, 5), RF_INVALID_ARGUMENT, "\"colour\"", "4 levels");
  }
}

BOOST_AUTO_TEST_CASE(voting_that_the_model_cannot_honour_is_refused) {
  const auto [x, y] = classification_problem(50);
  const Model model = fitted("classification", x, y, {{"oob_score", "false"}});
  const auto refused = [&](const Settings &settings, const Texts &parts) {
    BOOST_CHECK(fails([&] { configure(model, settings); }, RF_INVALID_ARGUMENT, parts));
  };
  refused({{"voting", "weighted"}}, {"oob_score"});
  refused({{"cutoff", R"({"c0": 1})"}}, {"every class", "\"c1\""});
  refused({{"cutoff", R"({"c0": 1, "c1": 1, "dog": 1})"}}, {"\"dog\"", "not a class"});
  BOOST_TEST(param_of(model, "voting") == "soft");
  BOOST_TEST(param_of(model, "cutoff") == "equal");
}

BOOST_AUTO_TEST_CASE(a_forest_that_uses_few_of_many_features_reads_the_right_ones) {
  auto [x, y] = mixed_problem(60, 0);
  Dice dice(1);
  for (Series &noise : dice.with_gaps(dice.table(60, 1200), 0.1).columns) {
    x.columns.push_back({"noise " + noise.name, noise.values});
  }
  const Model model = fitted("regression", x, y, {{"n_estimators", "2"}, {"max_features", "all"}});
  const auto check_paths = [&] {
    const Forest &forest = inside(model);
    const Frame nodes = ask(rf_apply, model, x, nullptr);
    for (size_t t = 0; t < forest.trees.size(); ++t) {
      const auto end = [&](size_t row) {
        return plain_walk(forest.trees[t], forest.schema, x.row(row));
      };
      BOOST_TEST(nodes[t].values == tabulate(60, end));
    }
    Numbers served(60);
    run(rf_predict_into, model, RF_VALUES, x.row_major().data(), 60, x.columns.size(),
        served.data(), 60);
    BOOST_TEST(served == ask(rf_predict, model, x, nullptr)[0].values);
  };
  BOOST_REQUIRE(!inside(model).few_features.empty());
  check_paths();
  run(rf_grow, model, x, y, 2, nullptr);
  BOOST_REQUIRE(!inside(model).few_features.empty());
  check_paths();
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace rforest::test
