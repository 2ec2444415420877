#include <set>

#include "support/support.hpp"

namespace rforest::test {
BOOST_AUTO_TEST_SUITE(same_bits)

struct Recipe {
  std::string name;
  std::string task;
  Problem problem;
  Settings settings = {};
};

Problem weighted(Problem problem) {
  problem.x.weights = tabulate(problem.x.n_rows(), [](size_t i) { return i % 7 * (i % 3); });
  return problem;
}

Problem grouped(Problem problem) {
  for (size_t i = 0; i < problem.x.n_rows(); ++i) {
    problem.x.groups.push_back(static_cast<int32_t>(i % 97));
  }
  return problem;
}

std::vector<Recipe> every_kind_of_model() {
  const Problem two = mixed_problem(900, 2);
  const Problem five = mixed_problem(900, 5);
  const Problem numbers = mixed_problem(900, 0);
  return {
      {"two classes", "classification", two},
      {"five classes", "classification", five},
      {"forty classes", "classification", mixed_problem(900, 40)},
      {"entropy", "classification", five, {{"criterion", "entropy"}}},
      {"entropy of two", "classification", two, {{"criterion", "entropy"}}},
      {"exact", "classification", five, {{"split_search", "exact"}}},
      {"best first", "classification", two, {{"max_leaf_nodes", "20"}}},
      {"weights", "classification", weighted(five), {{"class_weight", "balanced"}}},
      {"groups", "classification", grouped(two)},
      {"balanced", "classification", five, {{"sampling", "balanced"}}},
      {"weighted votes", "classification", five, {{"voting", "weighted"}, {"max_depth", "4"}}},
      {"class outputs", "classification", mixed_problem(900, 3, 3)},
      {"numbers", "regression", numbers},
      {"many numbers", "regression", regression_problem(6000)},
      {"no bootstrap", "regression", weighted(numbers), {{"bootstrap", "false"}}},
      {"number outputs", "regression", mixed_problem(900, 0, 3), {{"min_samples_leaf", "3"}}},
      {"unsupervised", "unsupervised", {two.x, {}}},
  };
}

BOOST_AUTO_TEST_CASE(one_seed_gives_one_model_on_any_threads_and_vector_target) {
  for (const Recipe &recipe : every_kind_of_model()) {
    BOOST_TEST_INFO_SCOPE(recipe.name);
    const Frame &x = recipe.problem.x;
    const auto results = [&](const Settings &jobs) {
      const Settings settings = with(with({{"n_estimators", "9"}}, recipe.settings), jobs);
      const Model model = fitted(recipe.task, x, recipe.problem.y, settings);
      const auto predict = recipe.task == "regression" ? rf_predict : rf_predict_log_proba;
      return std::pair(bytes_of(model), ask(predict, model, x, nullptr));
    };
    const auto expected = results({});
    on_every_thread_count([&](const Settings &jobs) { BOOST_CHECK(results(jobs) == expected); });
    on_every_target([&] { BOOST_CHECK(results({}) == expected); });
  }
}

BOOST_AUTO_TEST_CASE(neighbouring_seeds_share_no_tree) {
  const auto [x, y] = regression_problem(60);
  std::set<Numbers> trees;
  for (const char *seed : {"1", "2"}) {
    const Model model = fitted("regression", x, y, {{"random_state", seed}});
    for (const Series &tree : ask(rf_predict_trees, model, x, nullptr).columns) {
      trees.insert(tree.values);
    }
  }
  BOOST_TEST(trees.size() == 200U);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace rforest::test
