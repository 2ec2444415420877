#include "support/support.hpp"

namespace rforest::test {
BOOST_AUTO_TEST_SUITE(proximity)

using Matrix = std::vector<Numbers>;  // by row

Matrix rows_of(const Frame &frame) {
  Matrix rows;
  for (size_t row = 0; row < frame.n_rows(); ++row) rows.push_back(frame.row(row));
  return rows;
}

// Over the trees for which `counts(i, j, tree)` holds.
template <class Counts>
Matrix recount(const Model &model, const Frame &x, const Frame &other, const Counts &counts) {
  const Matrix ours = rows_of(ask(rf_apply, model, x, nullptr));
  const Matrix theirs = rows_of(ask(rf_apply, model, other, nullptr));
  Matrix shares(ours.size(), Numbers(theirs.size()));
  for (size_t i = 0; i < ours.size(); ++i) {
    for (size_t j = 0; j < theirs.size(); ++j) {
      double n_trees = 0;
      for (size_t t = 0; t < ours[i].size(); ++t) {
        if (!counts(i, j, t)) continue;
        ++n_trees;
        shares[i][j] += ours[i][t] == theirs[j][t] ? 1 : 0;
      }
      shares[i][j] /= std::max(n_trees, 1.0);
    }
  }
  return shares;
}

Matrix recount(const Model &model, const Frame &x, const Frame &other) {
  return recount(model, x, other, [](size_t, size_t, size_t) { return true; });
}

std::vector<size_t> cycle(size_t n_rows, size_t period) {
  std::vector<size_t> rows(n_rows);
  for (size_t row = 0; row < n_rows; ++row) rows[row] = row % period;
  return rows;
}

BOOST_AUTO_TEST_CASE(matrix_is_the_share_of_trees_with_a_common_leaf) {
  const auto [x, y] = mixed_problem(70, 3);
  const Frame other = mixed_problem(9, 3, 1, 2).x;
  const Model model = fitted("classification", x, y, {{"n_estimators", "11"}});
  BOOST_CHECK(rows_of(ask(rf_proximity, model, x, nullptr, nullptr)) == recount(model, x, x));
  const Frame between = ask(rf_proximity, model, x, other, nullptr);
  BOOST_CHECK(rows_of(between) == recount(model, x, other));
  BOOST_CHECK(between.names() == Texts(9, ""));
}

BOOST_AUTO_TEST_CASE(out_of_bag_matrix_counts_only_trees_that_left_both_rows_out) {
  const auto [x, y] = regression_problem(40);
  const Model model = fitted("regression", x, y, {{"n_estimators", "6"}});
  // A fully grown tree predicts a row's own y only if it drew the row.
  const Frame by_tree = ask(rf_predict_trees, model, x, nullptr);
  const Matrix expected = recount(model, x, x, [&](size_t i, size_t j, size_t t) {
    return by_tree[t][i] != y[0][i] && by_tree[t][j] != y[0][j];
  });
  BOOST_CHECK(rows_of(ask(rf_oob_proximity, model, x, y, nullptr)) == expected);
  CHECK_FAILS(ask(rf_oob_proximity, model, x.rows(0, 39), y.rows(0, 39), nullptr),
              RF_INVALID_ARGUMENT, "not the rows");
}

BOOST_AUTO_TEST_CASE(unsupervised_out_of_bag_matrix_has_only_the_real_rows) {
  const Frame x = regression_problem(30).x;
  const Model model = fitted("unsupervised", x, {}, {{"n_estimators", "70"}});
  const Frame matrix = ask(rf_oob_proximity, model, x, nullptr, nullptr);
  BOOST_REQUIRE(matrix.columns.size() == 30U);
  for (size_t i = 0; i < 30; ++i) {
    BOOST_CHECK(matrix.row(i) == matrix[i].values);
    BOOST_TEST(matrix[i][i] == 1);
  }
}

// The nearest rows by sorting a matrix's row. `skip(i, j)` bars row j from being row i's neighbour.
template <class Skip>
Frame sorted_neighbours(const Frame &matrix, size_t n_rows, size_t k, const Skip &skip) {
  Frame expected{{{"row", {}}, {"neighbour", {}}, {"proximity", {}}}};
  for (size_t i = 0; i < n_rows; ++i) {
    const Numbers &shares = matrix[i].values;
    std::vector<std::pair<double, size_t>> order;
    for (size_t j = 0; j < shares.size(); ++j) {
      if (shares[j] > 0 && !skip(i, j)) order.emplace_back(-shares[j], j);
    }
    std::partial_sort(order.begin(), order.begin() + std::min<long>(k, order.size()), order.end());
    for (size_t n = 0; n < k; ++n) {
      expected.columns[0].values.push_back(static_cast<double>(i));
      expected.columns[1].values.push_back(n < order.size() ? order[n].second : kGap);
      expected.columns[2].values.push_back(n < order.size() ? -order[n].first : 0);
    }
  }
  return expected;
}

BOOST_AUTO_TEST_CASE(nearest_rows_are_the_top_of_the_matrix_and_ties_go_to_the_earlier_row) {
  const auto [distinct, y] = mixed_problem(50, 0);
  const Model model = fitted("regression", distinct, y, {{"n_estimators", "5"}});
  Frame x = distinct.rows(cycle(120, 50));
  const Frame matrix = ask(rf_proximity, model, x, nullptr, nullptr);
  for (const size_t k : {1, 4, 130}) {
    BOOST_TEST(ask(rf_nearest, model, x, nullptr, k, nullptr) ==
               sorted_neighbours(matrix, 120, k, std::equal_to()));
  }
  x.weights = tabulate(120, [](size_t row) { return row % 3; });
  BOOST_TEST(
      ask(rf_nearest, model, x, nullptr, 4, nullptr) ==
      sorted_neighbours(matrix, 120, 4, [](auto i, auto j) { return i == j || j % 3 == 0; }));
}

BOOST_AUTO_TEST_CASE(nearest_rows_are_exact_when_leaves_are_large) {
  const auto [reference, y] = classification_problem(6000, 6);
  const Frame x = classification_problem(40, 6, 2, 2).x;
  for (const char *depth : {"3", "6"}) {
    const Model model =
        fitted("classification", reference, y,
               {{"n_estimators", "40"}, {"max_depth", depth}, {"max_features", "1"}});
    const Frame matrix = ask(rf_proximity, model, reference, x, nullptr);
    for (const size_t k : {1, 7, 60}) {
      BOOST_TEST(ask(rf_nearest, model, x, reference, k, nullptr) ==
                 sorted_neighbours(matrix, 40, k, [](size_t, size_t) { return false; }));
    }
  }
}

double median_of(Numbers values) {
  std::ranges::sort(values);
  return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

Numbers outliers_of(const Matrix &shares, const Numbers &classes) {
  const size_t n_rows = shares.size();
  const Numbers raw = tabulate(n_rows, [&](size_t i) {
    double sum = 0;
    for (size_t j = 0; j < n_rows; ++j) {
      sum += classes[i] == classes[j] ? shares[i][j] * shares[i][j] : 0;
    }
    return static_cast<double>(n_rows) / sum;
  });
  return tabulate(n_rows, [&](size_t i) {
    Numbers own;
    for (size_t j = 0; j < n_rows; ++j) {
      if (classes[i] == classes[j]) own.push_back(raw[j]);
    }
    const double centre = median_of(own);
    for (double &value : own) value = std::abs(value - centre);
    return (raw[i] - centre) / (1.4826 * median_of(own));
  });
}

BOOST_AUTO_TEST_CASE(outlier_scores_are_breimans_with_small_leaves_and_with_large) {
  const auto [x, y] = classification_problem(90, 4, 3);
  for (const Settings &shape :
       {Settings{{"n_estimators", "40"}}, Settings{{"n_estimators", "8"}, {"max_depth", "2"}}}) {
    const Model model = fitted("classification", x, y, shape);
    const Matrix shares = recount(model, x, x);
    BOOST_CHECK(near(ask(rf_outliers, model, x, y, nullptr)["outlier"].values,
                     outliers_of(shares, y[0].values), 1e-9));
    BOOST_CHECK(near(ask(rf_outliers, model, x, nullptr, nullptr)[0].values,
                     outliers_of(shares, Numbers(90)), 1e-9));
  }
}

// Each value of `x` has a leaf to itself in every tree.
Model separating(size_t n_values) {
  const Frame x = frame_of({"x", tabulate(n_values, std::identity())});
  return fitted("regression", x, x, {{"n_estimators", "3"}, {"bootstrap", "false"}});
}

BOOST_AUTO_TEST_CASE(outlier_stands_out_where_the_median_deviation_is_zero) {
  const Model model = separating(2);
  BOOST_CHECK(
      near(ask(rf_outliers, model, frame_of({"x", {0, 0, 0, 0, 1}}), nullptr, nullptr)[0].values,
           {0, 0, 0, 0, 5 / 1.2533}));
  BOOST_CHECK(ask(rf_outliers, model, frame_of({"x", {0, 0}}), nullptr, nullptr)[0].values ==
              Numbers(2));
}

double dot(const Numbers &a, const Numbers &b) {
  return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

// With as many dimensions as rows, the distances determine the coordinates but for a rotation,
// which orthogonal dimensions in falling order then fix.
BOOST_AUTO_TEST_CASE(scaling_reproduces_the_distances_on_principal_axes) {
  const auto [distinct, y] = mixed_problem(25, 2);
  const Model model = fitted("classification", distinct, y, {{"n_estimators", "20"}});
  const Frame x = distinct.rows(cycle(30, 25));
  const Matrix shares = recount(model, x, x);
  const Frame places = ask(rf_scaling, model, x, 30, nullptr);
  const Matrix rows = rows_of(places);
  for (size_t i = 0; i < 30; ++i) {
    const Numbers squares = tabulate(30, [&](size_t j) {
      return dot(rows[i], rows[i]) + dot(rows[j], rows[j]) - 2 * dot(rows[i], rows[j]);
    });
    BOOST_CHECK(near(squares, tabulate(30, [&](size_t j) { return 1 - shares[i][j]; }), 1e-8));
    const Numbers &axis = places[i].values;
    BOOST_TEST(std::ranges::max(axis) >= -std::ranges::min(axis) * (1 - 1e-5));
    BOOST_CHECK(near(std::accumulate(axis.begin(), axis.end(), 0.0), 0, 1e-8));
    for (size_t j = 0; j < i; ++j) {
      BOOST_CHECK(near(dot(axis, places[j].values), 0, 1e-8));
      BOOST_TEST(dot(axis, axis) <= dot(places[j].values, places[j].values) + 1e-8);
    }
  }
  BOOST_CHECK(rows[0] == rows[25]);
  const Frame two{{places["dim1"], places["dim2"]}};
  BOOST_TEST(ask(rf_scaling, model, x, 2, nullptr) == two);
}

BOOST_AUTO_TEST_CASE(scaling_finds_every_copy_of_a_repeated_eigenvalue) {
  for (const size_t n_clusters : {1, 2, 3, 30}) {
    for (const size_t size : {1, 20}) {
      const Frame x =
          frame_of({"x", tabulate(n_clusters * size, [&](size_t i) { return i / size; })});
      const Frame places = ask(rf_scaling, separating(30), x, 3, nullptr);
      for (size_t d = 0; d < 3; ++d) {
        const double eigenvalue = d + 1 < n_clusters ? static_cast<double>(size) / 2 : 0;
        BOOST_CHECK(near(dot(places[d].values, places[d].values), eigenvalue, 1e-9));
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(rows_of_weight_zero_take_no_part_in_outliers_or_scaling) {
  const auto [x, y] = classification_problem(40);
  const Model model = fitted("classification", x, y, {{"n_estimators", "10"}});
  Frame weighted = x;
  weighted.weights = tabulate(40, [](size_t row) { return row < 30 ? 1 : 0; });
  const Frame scores = ask(rf_outliers, model, weighted, y, nullptr);
  const Frame places = ask(rf_scaling, model, weighted, 2, nullptr);
  BOOST_TEST(scores.rows(0, 30) == ask(rf_outliers, model, x.rows(0, 30), y.rows(0, 30), nullptr));
  BOOST_TEST(places.rows(0, 30) == ask(rf_scaling, model, x.rows(0, 30), 2, nullptr));
  BOOST_TEST((std::isnan(scores[0][30]) && std::isnan(places[0][30])));
}

BOOST_AUTO_TEST_CASE(many_rows_are_refused_the_matrix_but_get_all_the_rest) {
  const Model model = separating(4);
  const Frame x = frame_of({"x", tabulate(120'000, [](size_t row) { return row % 4; })});
  CHECK_FAILS(ask(rf_proximity, model, x, nullptr, nullptr), RF_LIMIT_EXCEEDED, "120000 by 120000",
              "115.2 GB");
  CHECK_FAILS(ask(rf_oob_proximity, model, x, x, nullptr), RF_LIMIT_EXCEEDED, "120000 by 120000");
  BOOST_CHECK(ask(rf_nearest, model, x, nullptr, 1, nullptr).row(119'999) ==
              Numbers({119'999, 3, 1}));
  BOOST_CHECK(ask(rf_outliers, model, x, nullptr, nullptr)[0].values == Numbers(120'000));
  const Numbers axis = ask(rf_scaling, model, x, 1, nullptr)[0].values;
  BOOST_CHECK(near(dot(axis, axis), 15'000, 1e-9));
}

BOOST_AUTO_TEST_CASE(no_rows_give_empty_results) {
  const auto [x, y] = classification_problem(20);
  const Model model = fitted("classification", x, y, {{"n_estimators", "3"}});
  const Frame none = x.rows(0, 0);
  BOOST_TEST(ask(rf_proximity, model, none, x, nullptr).columns.size() == 20U);
  BOOST_TEST(ask(rf_nearest, model, none, nullptr, 2, nullptr).n_rows() == 0U);
  BOOST_CHECK(near(ask(rf_nearest, model, x, none, 1, nullptr).row(0), {0, kGap, 0}));
  BOOST_TEST(ask(rf_outliers, model, none, y.rows(0, 0), nullptr).n_rows() == 0U);
  BOOST_TEST(ask(rf_scaling, model, none, 2, nullptr).columns.size() == 2U);
}

BOOST_AUTO_TEST_CASE(results_have_the_same_bits_on_any_number_of_threads) {
  const auto [x, y] = mixed_problem(600, 2);
  std::vector<Frame> first;
  on_every_thread_count([&, &x = x, &y = y](const Settings &jobs) {
    const Model model = fitted("classification", x, y, with({{"n_estimators", "20"}}, jobs));
    const std::vector results{
        ask(rf_proximity, model, x, x.rows(0, 20), nullptr),
        ask(rf_oob_proximity, model, x, y, nullptr), ask(rf_nearest, model, x, nullptr, 3, nullptr),
        ask(rf_outliers, model, x, y, nullptr), ask(rf_scaling, model, x, 2, nullptr)};
    if (first.empty()) first = results;
    BOOST_CHECK(results == first);
  });
}

BOOST_AUTO_TEST_CASE(each_call_shows_as_one_stage) {
  const auto [x, y] = classification_problem(30);
  const Model model = fitted("classification", x, y, {{"n_estimators", "3"}});
  Texts stages;
  const CallHandle call = new_call();
  const rf_progress note = [](void *seen, const char *stage, double) {
    Texts &names = *static_cast<Texts *>(seen);
    if (names.empty() || names.back() != stage) names.emplace_back(stage);
    return 0;
  };
  run(rf_call_set_progress, call, note, &stages);
  ask(rf_proximity, model, x, nullptr, call);
  ask(rf_nearest, model, x, nullptr, 1, call);
  ask(rf_oob_proximity, model, x, y, call);
  ask(rf_outliers, model, x, y, call);
  ask(rf_scaling, model, x, 1, call);
  BOOST_CHECK(stages == Texts({"proximity", "nearest rows", "proximity", "outliers", "scaling"}));
}

BOOST_AUTO_TEST_CASE(bad_arguments_are_named) {
  const auto [x, y] = regression_problem(20);
  const Model model = fitted("regression", x, y, {{"n_estimators", "3"}});
  const Frame classes = classification_problem(19).y;
  CHECK_FAILS(ask(rf_proximity, unfitted("regression"), x, nullptr, nullptr), RF_NOT_FITTED, "fit");
  CHECK_FAILS(ask(rf_proximity, model, nullptr, x, nullptr), RF_INVALID_ARGUMENT, "x is NULL");
  CHECK_FAILS(ask(rf_nearest, model, x, y, 1, nullptr), RF_SCHEMA_MISMATCH, "\"x0\"");
  CHECK_FAILS(ask(rf_nearest, model, x, nullptr, 0, nullptr), RF_INVALID_ARGUMENT, "k is 0");
  CHECK_FAILS(ask(rf_nearest, model, x, nullptr, SIZE_MAX, nullptr), RF_LIMIT_EXCEEDED,
              "neighbours");
  CHECK_FAILS(ask(rf_nearest, model, x, nullptr, 100'000'000, nullptr), RF_LIMIT_EXCEEDED,
              "48.0 GB");
  CHECK_FAILS(ask(rf_outliers, model, x, y, nullptr), RF_INVALID_ARGUMENT, "no classes");
  CHECK_FAILS(ask(rf_outliers, model, x, x, nullptr), RF_INVALID_ARGUMENT, "y has 4 columns");
  CHECK_FAILS(ask(rf_outliers, model, x, classes, nullptr), RF_INVALID_ARGUMENT, "y has 19");
  CHECK_FAILS(ask(rf_scaling, model, x, 0, nullptr), RF_INVALID_ARGUMENT, "n_dimensions is 0");
  CHECK_FAILS(ask(rf_scaling, model, x, SIZE_MAX, nullptr), RF_LIMIT_EXCEEDED, "dimensions");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace rforest::test
