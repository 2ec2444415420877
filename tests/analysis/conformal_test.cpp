#include <algorithm>
#include <cmath>

#include "model/calibration.hpp"
#include "support/support.hpp"

namespace rforest::test {
BOOST_AUTO_TEST_SUITE(conformal)

// The noise grows with x1.
Problem fanning_problem(size_t n_rows, uint64_t seed) {
  Dice dice(seed);
  Frame x = dice.table(n_rows, 3);
  const auto y = [&](size_t i) { return 1e9 + x[0][i] + (0.1 + x[1][i]) * dice.normal(); };
  return {x, frame_of({"y", tabulate(n_rows, y)})};
}

template <class ValueOf>
double mean_of(size_t count, const ValueOf &value_of) {
  double sum = 0;
  for (const double value : tabulate(count, value_of)) sum += value;
  return sum / static_cast<double>(count);
}

double share_between(const Series &lower, const Series &y, const Series &upper) {
  return mean_of(y.values.size(), [&](size_t i) { return lower[i] <= y[i] && y[i] <= upper[i]; });
}

BOOST_AUTO_TEST_CASE(a_bound_is_the_score_at_the_conformal_rank_or_a_little_above) {
  for (const int n : {9, 19, 50, 100'000}) {
    Numbers scores = tabulate(n + 2, [](size_t i) { return i + 1; });
    Numbers weights(n + 2, 1e-200);
    scores[n] = kGap;
    weights[n + 1] = 0;
    const Tail tail = Tail::of(scores, weights);
    BOOST_CHECK_LT(tail.scores.size(), 400);
    for (const int percent : {1, 50, 90, 95, 99}) {
      const int rank = ((n + 1) * percent + 99) / 100;
      const auto bound = tail.bound(1 - percent / 100.0);
      BOOST_REQUIRE_EQUAL(bound.has_value(), rank <= n);
      if (bound) BOOST_CHECK(*bound >= rank && *bound <= rank + (n - rank) / 32.0);
    }
  }
}

BOOST_AUTO_TEST_CASE(scores_count_by_weight) {
  // The upper half has a tenth of the weight.
  const Tail tail = Tail::of(tabulate(2000, [](size_t i) { return i; }),
                             tabulate(2000, [](size_t i) { return i < 1000 ? 9 : 1; }));
  BOOST_CHECK(near(tail.n_rows, 1e8 / 82'000, 1e-9));
  BOOST_CHECK(near(tail.bound(0.05).value_or(0), 1500, 0.02));
}

BOOST_AUTO_TEST_CASE(intervals_cover_new_rows_and_widen_with_the_noise) {
  const Problem train = fanning_problem(4000, 1);
  const Problem test = fanning_problem(4000, 2);
  for (const char *leaf : {"1", "40"}) {
    const Model model = fitted("regression", train.x, train.y, {{"min_samples_leaf", leaf}});
    for (const double coverage : {0.5, 0.9}) {
      const Frame bounds = ask(rf_predict_interval, model, test.x, coverage, nullptr);
      BOOST_CHECK(near(share_between(bounds["lower"], test.y[0], bounds["upper"]), coverage, 0.03));
      const auto width_where = [&](bool noisy) {
        return mean_of(4000, [&](size_t i) {
          return (test.x[1][i] > 0.5) == noisy ? bounds[1][i] - bounds[0][i] : 0;
        });
      };
      BOOST_CHECK_GT(width_where(true), 1.3 * width_where(false));
    }
  }
}

BOOST_AUTO_TEST_CASE(each_output_has_its_own_interval) {
  Problem all = fanning_problem(4000, 1);
  all.y.columns.push_back({"small", tabulate(4000, [&](int i) { return all.x[2][i] * 1e-6; })});
  all.y.columns.push_back({"same", Numbers(4000, 7)});
  const Frame y = all.y.rows(2000, 2000);
  const auto bounds_from = [&](const char *n_trees) {
    const Model model =
        fitted("regression", all.x.rows(0, 2000), all.y.rows(0, 2000), {{"n_estimators", n_trees}});
    return ask(rf_predict_interval, model, all.x.rows(2000, 2000), 0.8, nullptr);
  };
  // Only a third of the trees score an out-of-bag row. While they are few, they miss by more than
  // the whole forest does, so its intervals err on the wide side.
  const Frame of_few = bounds_from("30");
  const Frame bounds = bounds_from("1000");
  for (const std::string name : {"y", "small"}) {
    const auto coverage = [&](const Frame &ends) {
      return share_between(ends[name + ":lower"], y[name], ends[name + ":upper"]);
    };
    BOOST_CHECK(near(coverage(bounds), 0.8, 0.04));
    BOOST_CHECK_GE(coverage(of_few), 0.8);
  }
  BOOST_CHECK(bounds["same:lower"].values == y["same"].values);
  BOOST_CHECK(bounds["same:upper"].values == y["same"].values);
}

BOOST_AUTO_TEST_CASE(sets_cover_new_rows_under_the_voting_that_calibrated_them) {
  const Problem train = classification_problem(3000, 4, 12, 1);
  const Problem test = classification_problem(3000, 4, 12, 2);
  for (const char *voting : {"soft", "majority", "weighted"}) {
    const Model model =
        fitted("classification", train.x, train.y, {{"voting", voting}, {"min_samples_leaf", "5"}});
    const Frame sets = ask(rf_predict_set, model, test.x, 0.9, nullptr);
    BOOST_CHECK(sets.names() == test.y[0].levels);
    BOOST_CHECK(
        near(mean_of(3000, [&](size_t i) { return sets[test.y[0].text(i)][i]; }), 0.9, 0.03));
    configure(model, {{"voting", "veto"}});
    BOOST_CHECK(ask(rf_predict_set, from_bytes(bytes_of(model)), test.x, 0.9, nullptr) == sets);
  }
}

BOOST_AUTO_TEST_CASE(intervals_are_the_same_after_a_load_and_on_any_threads_and_target) {
  const Problem problem = mixed_problem(700, 0, 2);
  const auto fit = [&](const Settings &jobs) {
    return fitted("regression", problem.x, problem.y, with(jobs, {{"n_estimators", "20"}}));
  };
  const auto bounds = [&](const Model &model) {
    return ask(rf_predict_interval, model, problem.x, 0.9, nullptr);
  };
  const Frame expected = bounds(from_bytes(bytes_of(fit({}))));
  on_every_target([&] { BOOST_CHECK(bounds(fit({})) == expected); });
  on_every_thread_count([&](const Settings &jobs) { BOOST_CHECK(bounds(fit(jobs)) == expected); });
}

BOOST_AUTO_TEST_CASE(bad_calls_are_refused) {
  const Problem problem = regression_problem(19);
  const Frame &x = problem.x;
  const Model numbers = fitted("regression", x, problem.y);
  const Model classes = fitted("classification", x, classification_problem(19).y);
  const Model blind = fitted("regression", x, problem.y, {{"oob_score", "false"}});
  BOOST_CHECK_EQUAL(ask(rf_predict_interval, numbers, x.rows(0, 0), 0.9, nullptr).n_rows(), 0);
  CHECK_FAILS(ask(rf_predict_interval, numbers, x, 0.95, nullptr), RF_INVALID_ARGUMENT, "needs 39",
              "on 19");
  CHECK_FAILS(ask(rf_predict_set, classes, x, 0.99, nullptr), RF_INVALID_ARGUMENT, "needs 99");
  for (const double coverage : {0.0, 1.0, 90.0, kGap}) {
    CHECK_FAILS(ask(rf_predict_set, classes, x, coverage, nullptr), RF_INVALID_ARGUMENT, "below 1");
  }
  CHECK_FAILS(ask(rf_predict_interval, classes, x, 0.5, nullptr), RF_INVALID_ARGUMENT, "sets");
  CHECK_FAILS(ask(rf_predict_set, numbers, x, 0.5, nullptr), RF_INVALID_ARGUMENT, "intervals");
  CHECK_FAILS(ask(rf_predict_interval, blind, x, 0.5, nullptr), RF_INVALID_ARGUMENT, "oob_score");
}

BOOST_AUTO_TEST_CASE(a_group_counts_as_one_row_towards_a_coverage) {
  auto [x, y] = fanning_problem(600, 1);
  for (int32_t row = 0; row < 600; ++row) x.groups.push_back(row / 20);
  const Model model = fitted("regression", x, y);
  BOOST_TEST(ask(rf_predict_interval, model, x, 0.9, nullptr).n_rows() == 600U);
  CHECK_FAILS(ask(rf_predict_interval, model, x, 0.99, nullptr), RF_INVALID_ARGUMENT, "199",
              "groups");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace rforest::test
