// The brute-force twin shuffles a column of each tree's out-of-bag rows, and predicts them all
// again.
#include "../../capi/handles.hpp"
#include "support/support.hpp"
#include "train/sampler.hpp"

namespace rforest::test {
BOOST_AUTO_TEST_SUITE(permutation_by_brute_force)

std::vector<size_t> rows_left_out(const Forest &forest, size_t tree, const Problem &problem) {
  Call call;
  const Lent x(problem.x);
  const Lent y(problem.y);
  const auto set =
      TrainingSet::recall(forest, capi::table_of(x, "x"), capi::optional_table(y), call);
  Bag bag;
  Sampler(set, forest.params, call).draw(forest.trees[tree].seed(), bag);
  std::vector<size_t> rows;
  std::ranges::copy_if(set.present, std::back_inserter(rows),
                       [&](size_t row) { return bag[row] == 0; });
  return rows;
}

// One tree's error on all the rows, then on those of each class; NaN where there are none.
Numbers errors_of(const Model &model, size_t tree, const Problem &rows) {
  const Frame predicted = ask(rf_predict_trees, model, rows.x, nullptr);
  const size_t n_outputs = rows.y.columns.size();
  const auto error = [&](size_t output, const auto &counts) {
    const Series &y = rows.y[output];
    double sum = 0;
    double total = 0;
    for (size_t row = 0; row < rows.x.n_rows(); ++row) {
      if (!counts(y[row])) continue;
      const double weight = rows.x.weights.empty() ? 1 : rows.x.weights[row];
      const double miss = predicted[tree * n_outputs + output][row] - y[row];
      sum += weight * (y.kind == RF_NUMERIC ? miss * miss : miss != 0);
      total += weight;
    }
    return sum / total;
  };
  Numbers errors{0};
  for (size_t o = 0; o < n_outputs; ++o) {
    errors[0] += error(o, [](double) { return true; }) / static_cast<double>(n_outputs);
    for (size_t k = 0; k < rows.y[o].levels.size(); ++k) {
      errors.push_back(error(o, [&](double y) { return y == static_cast<double>(k); }));
    }
  }
  return errors;
}

double mean_of(const Numbers &values) {
  return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

// The cells of the feature's row of the result, after its name.
Numbers brute_force(const Model &model, const Problem &problem, size_t feature) {
  const Forest &forest = capi::model_of(model);
  std::vector<Numbers> rises(1 + (forest.outputs.has_classes() ? forest.outputs.n_shares() : 0));
  for (size_t tree = 0; tree < forest.trees.size(); ++tree) {
    std::vector<size_t> rows = rows_left_out(forest, tree, problem);
    if (rows.empty()) continue;
    Problem left_out{problem.x.rows(rows), problem.y.rows(rows)};
    const Numbers before = errors_of(model, tree, left_out);
    Random(stream_seed(forest.trees[tree].seed(), Stream::Importance)).shuffle(std::span(rows));
    left_out.x.columns[feature] = problem.x.rows(rows)[feature];
    const Numbers after = errors_of(model, tree, left_out);
    for (size_t i = 0; i < rises.size(); ++i) {
      if (!std::isnan(before[i])) rises[i].push_back(after[i] - before[i]);
    }
  }
  Numbers cells = tabulate(rises.size(), [&](size_t i) { return mean_of(rises[i]); });
  const size_t n_trees = rises[0].size();
  const double variance =
      mean_of(tabulate(n_trees, [&](size_t t) { return std::pow(rises[0][t] - cells[0], 2); }));
  cells.insert(cells.begin() + 1, std::sqrt(variance / static_cast<double>(n_trees - 1)));
  return cells;
}

Frame checked_result(const char *task, const Problem &problem, const Settings &settings = {}) {
  const Model model = fitted(task, problem.x, problem.y, with({{"n_estimators", "5"}}, settings));
  Frame result = ask(rf_importance, model, "permutation", problem.x, problem.y, nullptr);
  for (size_t j = 0; j < problem.x.columns.size(); ++j) {
    const Numbers cells = result.row(j);
    BOOST_CHECK(near(Numbers(cells.begin() + 1, cells.end()), brute_force(model, problem, j)));
  }
  return result;
}

BOOST_AUTO_TEST_CASE(classes_have_a_column_each) {
  const Frame result = checked_result("classification", mixed_problem(1500, 2));
  BOOST_CHECK((result.names() ==
               Texts{"feature", "importance", "std_error", "importance:c0", "importance:c1"}));
}

BOOST_AUTO_TEST_CASE(regression_gives_the_rise_in_squared_error) {
  const Frame result = checked_result("regression", regression_problem(900));
  BOOST_CHECK((result.names() == Texts{"feature", "importance", "std_error"}));
}

BOOST_AUTO_TEST_CASE(outputs_are_averaged) {
  checked_result("regression", mixed_problem(150, 0, 3));
  const Frame result =
      checked_result("classification", mixed_problem(150, 3, 2), {{"min_samples_leaf", "4"}});
  BOOST_TEST(result.names().back() == "importance:y1:c2");
}

BOOST_AUTO_TEST_CASE(rows_count_by_weight_and_groups_are_left_out_whole) {
  Problem problem = mixed_problem(200, 3);
  problem.x.weights = tabulate(200, [](size_t i) { return i % 5; });
  checked_result("classification", problem, {{"sampling", "balanced"}, {"oob_score", "false"}});
  for (int32_t row = 0; row < 200; ++row) problem.x.groups.push_back(row / 4);
  checked_result("classification", problem, {{"bootstrap", "false"}, {"max_samples", "0.6"}});
}

BOOST_AUTO_TEST_CASE(features_outnumber_rows) {
  checked_result("regression", regression_problem(60, 140),
                 {{"n_estimators", "3"}, {"max_features", "2"}});
}

BOOST_AUTO_TEST_CASE(thresholds_finer_than_a_float_are_honoured) {
  Problem problem = regression_problem(300, 3);
  for (Series &column : problem.x.columns) {
    for (double &cell : column.values) cell = 1.7e9 + 100 * cell;
  }
  checked_result("regression", problem);
}

BOOST_AUTO_TEST_CASE(a_tree_counts_only_where_it_left_rows_out) {
  const Problem problem{frame_of({"x", {1, 2, 3, 4}}), frame_of(coded("y", {0, 0, 1, 1}, 3))};
  const Frame result = checked_result("classification", problem, {{"n_estimators", "60"}});
  BOOST_TEST(result["importance"][0] > 0);
  BOOST_TEST(std::isnan(result["importance:c2"][0]));
}

BOOST_AUTO_TEST_CASE(one_tree_has_no_standard_error) {
  const Frame result =
      checked_result("regression", regression_problem(50), {{"n_estimators", "1"}});
  BOOST_TEST(std::isnan(result["std_error"][0]));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace rforest::test
