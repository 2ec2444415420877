#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>

#include "analysis/explanation/quadrature.hpp"
#include "support/inside.hpp"
#include "support/support.hpp"

namespace rforest::test {
BOOST_AUTO_TEST_SUITE(shap)

struct Expectation {
  double weight;
  Numbers shares;
};

// Under soft voting, given only the features whose bits are set in `known`.
// NOLINTNEXTLINE(misc-no-recursion): this is the definition, and the trees are small.
Expectation expected(const Forest &forest, const Tree &tree, uint32_t node, const Numbers &row,
                     unsigned known) {
  if (tree.is_leaf(node)) {
    const uint32_t leaf = tree.leaf_at(node);
    Expectation result{tree.leaf_weight(leaf), Numbers(forest.outputs.n_shares())};
    if (forest.outputs.has_classes()) {
      tree.for_each_vote(leaf, [&](Vote v) { result.shares[v.share] = v.weight / result.weight; });
    } else {
      std::ranges::copy(tree.leaf_means(leaf), result.shares.begin());
    }
    return result;
  }
  const Expectation left = expected(forest, tree, tree.left(node), row, known);
  const Expectation right = expected(forest, tree, tree.right(node), row, known);
  const size_t j = tree.feature(node);
  double part = left.weight / (left.weight + right.weight);
  if ((known >> j & 1) != 0) {
    part = goes_left(tree.split(node), place_of(tree, forest.schema, j, row[j])) ? 1 : 0;
  }
  return {left.weight + right.weight, tabulate(left.shares.size(), [&](size_t i) {
            return part * left.shares[i] + (1 - part) * right.shares[i];
          })};
}

Numbers by_subsets(const Forest &forest, const Numbers &row) {
  const auto n = static_cast<int>(row.size());
  // The chance that exactly a given `size` features come before another one.
  const auto chance = [&](int size) {
    return std::tgamma(size + 1) * std::tgamma(n - size) / std::tgamma(n + 1);
  };
  Numbers values(forest.outputs.n_shares() * (n + 1));
  for (const Tree &tree : forest.trees) {
    for (unsigned known = 0; known < 1U << n; ++known) {
      const int size = std::popcount(known);
      double *value = values.data();
      for (const double share : expected(forest, tree, 0, row, known).shares) {
        const double part = share / static_cast<double>(forest.trees.size());
        for (int j = 0; j < n; ++j) {
          *value++ += part * ((known >> j & 1) != 0 ? chance(size - 1) : -chance(size));
        }
        *value++ += known == 0 ? part : 0;
      }
    }
  }
  return values;
}

// For each row, the sum of each share's columns.
Numbers totals(const Frame &values, size_t n_features) {
  const Numbers cells = values.row_major();
  return tabulate(cells.size() / (n_features + 1), [&](size_t i) {
    const double *first = &cells[i * (n_features + 1)];
    return std::accumulate(first, first + n_features + 1, 0.0);
  });
}

// Row i alone has feature i, so a tree peels off one row at each level, by a new feature.
Problem staircase(size_t n) {
  Problem problem{{}, frame_of({"y", Dice(1).uniforms(n)})};
  for (size_t j = 0; j < n; ++j) {
    problem.x.columns.push_back({"", tabulate(n, [&](size_t i) { return i == j; })});
  }
  return problem;
}

BOOST_AUTO_TEST_CASE(quadrature_is_exact_up_to_its_degree) {
  for (const size_t n : {1, 2, 7, 40, 300}) {
    const Quadrature rule(n);
    for (const size_t degree : {size_t{0}, n, 2 * n - 1}) {
      double sum = 0;
      for (size_t q = 0; q < n; ++q) sum += rule.weights[q] * std::pow(rule.points[q], degree);
      BOOST_CHECK(near(sum * static_cast<double>(degree + 1), 1));
    }
  }
}

BOOST_AUTO_TEST_CASE(values_are_those_of_every_subset_of_features) {
  for (const size_t n_classes : {0, 2, 4}) {
    for (const size_t n_outputs : {1, 2}) {
      auto [x, y] = mixed_problem(70, n_classes, n_outputs);
      x.weights = tabulate(70, [](size_t i) { return 1 + i % 3; });
      const Model model =
          fitted(n_classes > 0 ? "classification" : "regression", x, y,
                 {{"n_estimators", "3"}, {"min_samples_leaf", std::to_string(n_outputs)}});
      const Frame rows = mixed_problem(9, n_classes, n_outputs, 2).x;
      const Frame values = ask(rf_shap, model, rows, nullptr);
      for (size_t row = 0; row < rows.n_rows(); ++row) {
        BOOST_CHECK(near(values.row(row), by_subsets(inside(model), rows.row(row))));
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(values_add_up_under_every_voting_rule) {
  auto [x, y] = mixed_problem(200, 3, 2);
  const Model model = fitted("classification", x, y, {{"n_estimators", "7"}, {"max_depth", "5"}});
  x.columns[3].levels[0] = "never seen";
  for (const char *voting : {"soft", "majority", "weighted", "veto"}) {
    const CallHandle call = new_call({{"voting", voting}});
    BOOST_CHECK(near(totals(ask(rf_shap, model, x, call), 5),
                     ask(rf_predict_proba, model, x, call).row_major()));
  }
}

BOOST_AUTO_TEST_CASE(values_add_up_on_paths_of_hundreds_of_features) {
  for (const size_t n : {61, 300}) {
    auto [x, y] = staircase(n);
    const Model model = fitted("regression", x, y, {{"n_estimators", "1"}, {"bootstrap", "false"}});
    BOOST_REQUIRE_EQUAL(std::ranges::max(ask(rf_tree_nodes, model, 0)["depth"].values), n - 1);
    BOOST_CHECK(near(totals(ask(rf_shap, model, x, nullptr), n), y[0].values, 1e-11));
  }
}

BOOST_AUTO_TEST_CASE(thresholds_finer_than_a_float_and_an_offset_in_y_lose_nothing) {
  const Frame x{{{"a", tabulate(40, [](int i) { return 1 + i * 1e-15; })}, {"same", Numbers(40)}}};
  const Frame y =
      frame_of({"y", tabulate(40, [](size_t i) { return i / 10 % 2 + 1'000'000'000; })});
  const Model model = fitted("regression", x, y, {{"n_estimators", "3"}, {"bootstrap", "false"}});
  const Frame values = ask(rf_shap, model, x, nullptr);
  BOOST_CHECK(
      near(values["y:a"].values, tabulate(40, [&](int i) { return i / 10 % 2 ? .5 : -.5; })));
  BOOST_CHECK(values["y:same"].values == Numbers(40));
  BOOST_CHECK(near(values["y:(base)"][0], 1e9 + 0.5, 1e-15));
}

BOOST_AUTO_TEST_CASE(a_row_gets_the_same_bits_alone_and_on_any_threads_and_target) {
  const Problem problem = mixed_problem(150, 5);
  const Model model = fitted("classification", problem.x, problem.y, {{"n_estimators", "5"}});
  const Frame values = ask(rf_shap, model, problem.x, nullptr);
  BOOST_CHECK_EQUAL(ask(rf_shap, model, problem.x.rows(77, 1), nullptr), values.rows(77, 1));
  on_every_target([&] { BOOST_CHECK(ask(rf_shap, model, problem.x, nullptr) == values); });
  on_every_thread_count([&](const Settings &jobs) {
    BOOST_CHECK(ask(rf_shap, from_bytes(bytes_of(model)), problem.x, new_call(jobs)) == values);
  });
}

BOOST_AUTO_TEST_CASE(columns_are_named_even_without_rows_or_splits) {
  const auto [x, y] = classification_problem(20, 2);
  const Model model = fitted("classification", x, y, {{"min_samples_split", "50"}});
  const Texts names{"c0:x0", "c0:x1", "c0:(base)", "c1:x0", "c1:x1", "c1:(base)"};
  BOOST_CHECK(ask(rf_shap, model, x.rows(0, 0), nullptr).names() == names);
  const Numbers shares = ask(rf_predict_proba, model, x, nullptr).row(0);
  BOOST_CHECK(near(ask(rf_shap, model, x, nullptr).row(0), {0, 0, shares[0], 0, 0, shares[1]}));
}

BOOST_AUTO_TEST_CASE(bad_calls_are_refused) {
  const Frame x = Dice(1).table(2000, 100);
  const Frame y = frame_of(coded("y", Dice(2).integers(2000, 2), 10'000));
  const Model model =
      fitted("classification", x, y, {{"n_estimators", "1"}, {"oob_score", "false"}});
  CHECK_FAILS(ask(rf_shap, model, x, nullptr), RF_LIMIT_EXCEEDED, "2020000000 SHAP values");
  CHECK_FAILS(ask(rf_shap, unfitted("regression"), x, nullptr), RF_NOT_FITTED, "not fitted");
  const CallHandle call = new_call();
  rf_call_cancel(call);
  CHECK_FAILS(ask(rf_shap, model, x.rows(0, 1), call), RF_CANCELLED, "cancelled");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace rforest::test
