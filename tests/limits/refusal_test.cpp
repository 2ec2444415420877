#include <sys/resource.h>
#include <unistd.h>

#include <fstream>
#include <iostream>

#include "support/support.hpp"

namespace rforest::test {
BOOST_AUTO_TEST_SUITE(refusals)

// In a child that may take this much more memory, and this much processor time, `action` fails
// with `code` and a message that has the `parts`.
bool fails_within(size_t megabytes, rlim_t seconds, const std::function<void()> &action,
                  int32_t code, const Texts &parts) {
  return holds_in_a_child([&] {
    size_t n_pages = 0;
    std::ifstream("/proc/self/statm") >> n_pages;
    const rlim_t bytes = n_pages * static_cast<size_t>(getpagesize()) + (megabytes << 20);
    const rlimit memory{bytes, bytes};
    const rlimit time{seconds, seconds};
    if (setrlimit(RLIMIT_AS, &memory) != 0 || setrlimit(RLIMIT_CPU, &time) != 0) return false;
    const Verdict verdict = fails(action, code, parts);
    std::cerr << verdict.message();
    return static_cast<bool>(verdict);
  });
}

#define CHECK_REFUSED(expression, ...) \
  BOOST_CHECK(fails_within(64, 1, [&] { expression; }, RF_LIMIT_EXCEEDED, {__VA_ARGS__}))

// All zeros, and so it takes no memory for its cells.
TableHandle blank_table(size_t n_rows, size_t n_columns) {
  TableHandle table = empty_table(n_rows);
  const std::vector<int64_t> starts(n_columns + 1);
  must(rf_table_add_sparse(table, nullptr, n_columns, RF_FLOAT64, RF_COLUMN_MAJOR, starts.data(),
                           nullptr, nullptr));
  return table;
}

struct Fitted {
  Problem data = regression_problem(50);
  Model model = fitted("regression", data.x, data.y, {{"n_jobs", "1"}});
};

BOOST_AUTO_TEST_CASE(rows_columns_and_levels) {
  const TableHandle table = empty_table(1);
  const int32_t cell = 0;
  const int64_t start = 0;
  const char *level = "a";
  for (const size_t excess : {size_t{1}, size_t{1} << 32, SIZE_MAX / 2}) {
    CHECK_REFUSED(empty_table(500'000'000 + excess), "rows", "limit is 500000000");
    const size_t n = 10'000'000 + excess;
    CHECK_REFUSED(must(rf_table_add_matrix(table, nullptr, n, RF_INT32, RF_ROW_MAJOR, &cell)),
                  "columns", "limit is 10000000");
    CHECK_REFUSED(must(rf_table_add_sparse(table, nullptr, n, RF_INT32, RF_COLUMN_MAJOR, &start,
                                           &cell, &cell)),
                  "columns", "limit is 10000000");
    CHECK_REFUSED(must(rf_table_add_categorical(table, "a", &cell, &level, 8'000'000 + excess)),
                  "levels", "limit is 8000000");
  }
  CHECK_REFUSED(
      run(rf_fit, unfitted("unsupervised"), blank_table(250'000'001, 1), nullptr, nullptr), "rows",
      "unsupervised", "limit is 250000000");
}

BOOST_FIXTURE_TEST_CASE(classes_and_trees, Fitted) {
  CHECK_REFUSED(fitted("classification", data.x, frame_of(coded("y", Numbers(50), 10'001))),
                "10001 classes", "limit is 10000");
  CHECK_REFUSED(configure(model, {{"n_estimators", "1000001"}}), "trees", "limit is 1000000");
  for (const size_t n_trees : {size_t{1'000'001}, SIZE_MAX}) {
    CHECK_REFUSED(run(rf_fit_range, model, data.x, data.y, 0, n_trees, nullptr), "trees");
    CHECK_REFUSED(run(rf_grow, model, data.x, data.y, n_trees, nullptr), "trees");
  }
  CHECK_REFUSED(run(rf_grow, model, data.x, data.y, 999'901, nullptr), "1000001 trees");
}

BOOST_FIXTURE_TEST_CASE(results_that_grow_faster_than_the_input, Fitted) {
  const TableHandle x = blank_table(120'000, 4);
  CHECK_REFUSED(ask(rf_proximity, model, x, nullptr, nullptr), "120000 by 120000", "GB");
  CHECK_REFUSED(ask(rf_oob_proximity, model, x, x, nullptr), "120000 by 120000");
  CHECK_REFUSED(ask(rf_nearest, model, x, nullptr, 100'000, nullptr), "limit is 1000000000");
  CHECK_REFUSED(ask(rf_scaling, model, x, 1001, nullptr), "dimensions", "limit is 1000");

  const TableHandle tall = blank_table(500'000'000, 4);
  CHECK_REFUSED(ask(rf_shap, model, tall, nullptr), "SHAP values", "limit is 1000000000");
  for (const auto of_each_tree : {rf_apply, rf_predict_trees}) {
    CHECK_REFUSED(ask(of_each_tree, model, tall, nullptr), "500000000 by 100");
  }
  const Numbers probabilities(1000, 0.5);
  CHECK_REFUSED(ask(rf_predict_quantiles, model, tall, probabilities.data(), 1000, nullptr),
                "500000000 by 1000");

  const Frame distinct = Dice(1).table(8000, 4);
  const std::array<size_t, 2> features{0, 1};
  CHECK_REFUSED(ask(rf_partial_dependence, model, distinct, features.data(), 2, SIZE_MAX, nullptr),
                "grid", "limit is 50000000");
}

BOOST_AUTO_TEST_CASE(work_that_would_make_a_sparse_table_dense) {
  const TableHandle x = blank_table(20'000, 10'000);
  const Frame y = Dice(1).table(20'000, 1);
  const Model model = unfitted("regression", {{"n_estimators", "1"}, {"n_jobs", "1"}});
  run(rf_fit, model, x, y, nullptr);
  CHECK_REFUSED(run(rf_fit, unfitted("unsupervised"), x, nullptr, nullptr), "dense",
                "200000000 cells", "limit is 100000000");
  CHECK_REFUSED(ask(rf_impute, model, x, y, nullptr), "dense");
  CHECK_REFUSED(ask(rf_impute_from, model, x, x, y, nullptr), "dense");
  for (const char *kind : {"corrected", "permutation"}) {
    CHECK_REFUSED(ask(rf_importance, model, kind, x, y, nullptr), "dense");
  }
}

BOOST_AUTO_TEST_CASE(lists_of_levels_in_a_table_of_nodes) {
  constexpr size_t kLevels = 2000;
  Series id = coded("id", tabulate(kLevels, std::identity()), kLevels);
  for (std::string &level : id.levels) level.append(2000, '.');
  const Model model = fitted("regression", frame_of(id), Dice(1).table(kLevels, 1),
                             {{"n_estimators", "1"}, {"bootstrap", "false"}, {"n_jobs", "1"}});
  CHECK_REFUSED(ask(rf_tree_nodes, model, 0), "lists of levels", "limit is 1073741824");
}

BOOST_AUTO_TEST_CASE(a_continuous_y_for_classification_exhausts_nothing) {
  const Problem data = regression_problem(200'000, 2);
  BOOST_CHECK(fails_within(64, 1, [&] { fitted("classification", data.x, data.y); },
                           RF_INVALID_ARGUMENT, {"continuous", "use regression"}));
}

BOOST_FIXTURE_TEST_CASE(running_out_of_real_memory_is_an_error, Fitted) {
  const TableHandle tall = blank_table(100'000'000, 4);
  BOOST_CHECK(fails_within(64, 1, [&] { ask(rf_predict, model, tall, nullptr); }, RF_OUT_OF_MEMORY,
                           {"memory"}));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace rforest::test
