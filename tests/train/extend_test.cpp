#include "support/support.hpp"

namespace rforest::test {
BOOST_AUTO_TEST_SUITE(growing_and_merging)

const char *task_for(const Frame &y) {
  return y[0].kind == RF_NUMERIC ? "regression" : "classification";
}

Model range_of(const Problem &problem, size_t first_tree, size_t n_trees,
               const Settings &settings = {}) {
  Model model = unfitted(task_for(problem.y), settings);
  run(rf_fit_range, model, problem.x, problem.y, first_tree, n_trees, nullptr);
  return model;
}

BOOST_AUTO_TEST_CASE(fifty_and_fifty_trees_equal_one_fit_of_a_hundred) {
  for (const size_t n_classes : {0, 3}) {
    const Problem problem = mixed_problem(200, n_classes);
    const auto &[x, y] = problem;
    const std::string whole = bytes_of(fitted(task_for(y), x, y));

    const Model grown = from_bytes(bytes_of(fitted(task_for(y), x, y, {{"n_estimators", "50"}})));
    run(rf_grow, grown, x, y, 50, nullptr);
    BOOST_CHECK(bytes_of(grown) == whole);

    const Model merged = range_of(problem, 0, 50);
    run(rf_merge, merged, range_of(problem, 50, 50));
    CHECK_FAILS(ask(rf_oob, merged), RF_INVALID_ARGUMENT, "out-of-bag");
    run(rf_compute_oob, merged, x, y, nullptr);
    BOOST_CHECK(bytes_of(merged) == whole);
  }
}

BOOST_AUTO_TEST_CASE(forests_of_different_rows_merge_into_their_average) {
  const Problem first = regression_problem(100, 4, 1);
  const Problem second = regression_problem(150, 4, 2);
  const Model model = range_of(first, 0, 3);
  const Model other = range_of(second, 0, 1);
  const Series ours = ask(rf_predict, model, first.x, nullptr)[0];
  const Series theirs = ask(rf_predict, other, first.x, nullptr)[0];

  run(rf_merge, model, other);
  const auto average = [&](size_t row) { return (3 * ours[row] + theirs[row]) / 4; };
  BOOST_CHECK(near(ask(rf_predict, from_bytes(bytes_of(model)), first.x, nullptr)[0].values,
                   tabulate(100, average)));
  CHECK_FAILS(run(rf_compute_oob, model, first.x, first.y, nullptr), RF_INVALID_ARGUMENT,
              "different training rows");
}

BOOST_AUTO_TEST_CASE(a_refused_change_leaves_the_model_whole) {
  const Problem problem = mixed_problem(80, 2);
  const Model model = range_of(problem, 0, 4);
  const std::string before = bytes_of(model);

  Problem renamed = problem;
  renamed.x.columns[1].name = "other";
  CHECK_FAILS(run(rf_merge, model, range_of(renamed, 4, 1)), RF_SCHEMA_MISMATCH, "\"x1\"");
  CHECK_FAILS(run(rf_merge, model, range_of(mixed_problem(80, 0), 4, 1)), RF_SCHEMA_MISMATCH,
              "regression");
  CHECK_FAILS(run(rf_merge, model, range_of(problem, 3, 2)), RF_INVALID_ARGUMENT, "same rows");
  CHECK_FAILS(run(rf_merge, model, model), RF_INVALID_ARGUMENT, "same rows");
  CHECK_FAILS(run(rf_merge, model, unfitted("classification")), RF_NOT_FITTED, "not fitted");

  const Problem other_rows = mixed_problem(80, 2, 1, 2);
  CHECK_FAILS(run(rf_grow, model, other_rows.x, other_rows.y, 1, nullptr), RF_INVALID_ARGUMENT,
              "not the rows");
  const CallHandle call = new_call();
  const rf_progress stop_late = [](void *, const char *stage, double) {
    return stage == std::string("out of bag") ? 1 : 0;
  };
  run(rf_call_set_progress, call, stop_late, nullptr);
  CHECK_FAILS(run(rf_grow, model, problem.x, problem.y, 2, call), RF_CANCELLED, "cancelled");
  BOOST_CHECK(bytes_of(model) == before);
}

BOOST_AUTO_TEST_CASE(a_merge_remembers_that_a_constraint_moved_some_leaves) {
  const Problem problem = regression_problem(100, 4, 1);
  const Model plain = range_of(problem, 0, 2);
  const Model monotone = range_of(problem, 2, 2, {{"monotonic_cst", R"({"x0": -1})"}});
  run(rf_merge, plain, monotone);
  run(rf_merge, monotone, range_of(problem, 4, 1));
  const double median = 0.5;
  for (const Model *merged : {&plain, &monotone}) {
    CHECK_FAILS(
        ask(rf_predict_quantiles, from_bytes(bytes_of(*merged)), problem.x, &median, 1, nullptr),
        RF_INVALID_ARGUMENT, "monotonic_cst");
  }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace rforest::test
