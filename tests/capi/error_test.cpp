#include <tuple>

#include "support/support.hpp"

namespace rforest::test {
BOOST_AUTO_TEST_SUITE(errors)

// Calls `function` once for each pointer in `args`, with NULL in its place. An argument that may be
// NULL is given as nullptr.
template <class Function, class... Args>
void check_each_null(const char *name, Function function, Args... args) {
  const auto check_at = [&]<size_t kPlace>() {
    std::tuple changed{args...};
    if constexpr (std::is_pointer_v<std::tuple_element_t<kPlace, decltype(changed)>>) {
      BOOST_TEST_INFO_SCOPE(name << ", argument " << kPlace);
      std::get<kPlace>(changed) = nullptr;
      CHECK_FAILS(must(std::apply(function, changed)), RF_INVALID_ARGUMENT, "is NULL");
    }
  };
  [&]<size_t... kPlaces>(std::index_sequence<kPlaces...>) {
    (check_at.template operator()<kPlaces>(), ...);
  }(std::index_sequence_for<Args...>());
}
#define CHECK_EACH_NULL(function, ...) check_each_null(#function, function, __VA_ARGS__)

struct Handles {
  Problem data = mixed_problem(30, 2);
  Lent lent_x{data.x};
  Lent lent_y{data.y};
  Model model = fitted("classification", data.x, data.y, {{"n_estimators", "3"}, {"n_jobs", "1"}});
  std::string bytes = bytes_of(model);

  const rf_table *x = lent_x;
  const rf_table *y = lent_y;
  rf_forest *forest = model;
  rf_table *out = nullptr;
};

constexpr std::array kPredictions{rf_predict,           rf_predict_proba, rf_predict_log_proba,
                                  rf_decision_function, rf_predict_trees, rf_apply};

BOOST_FIXTURE_TEST_CASE(null_for_any_argument_of_a_forest_is_an_error, Handles) {
  rf_forest *new_forest = nullptr;
  rf_bytes *new_bytes = nullptr;
  Numbers cells(5);
  CHECK_EACH_NULL(rf_create, "regression", &new_forest);
  CHECK_EACH_NULL(rf_set_param, forest, "max_depth", "3");
  CHECK_EACH_NULL(rf_list_params, &out);
  check_each_null(
      "rf_fit", [&](rf_forest *f, const rf_table *rows) { return rf_fit(f, rows, y, nullptr); },
      forest, x);
  for (const auto predict : kPredictions) CHECK_EACH_NULL(predict, forest, x, nullptr, &out);
  for (const auto describe : {rf_get_params, rf_oob, rf_oob_curve, rf_features, rf_outputs}) {
    CHECK_EACH_NULL(describe, forest, &out);
  }
  for (const auto of_output : {rf_classes, rf_oob_confusion})
    CHECK_EACH_NULL(of_output, forest, 0, &out);
  for (const auto of_rows : {rf_oob_predict, rf_oob_predict_proba}) {
    CHECK_EACH_NULL(of_rows, forest, x, nullptr, nullptr, &out);
    CHECK_FAILS(ask(of_rows, forest, x, nullptr, nullptr), RF_INVALID_ARGUMENT, "needs y");
  }
  CHECK_EACH_NULL(rf_score, forest, x, y, nullptr, &out);
  CHECK_EACH_NULL(rf_predict_into, forest, RF_VALUES, cells.data(), 1, 5, cells.data(), 5);
  CHECK_EACH_NULL(rf_save, forest, "never-written");
  CHECK_EACH_NULL(rf_load, "never-read", &new_forest);
  CHECK_EACH_NULL(rf_save_bytes, forest, &new_bytes);
  CHECK_EACH_NULL(rf_load_bytes, bytes.data(), bytes.size(), &new_forest);
  BOOST_CHECK(bytes_of(model) == bytes);
}

BOOST_FIXTURE_TEST_CASE(null_for_any_argument_of_a_table_or_call_is_an_error, Handles) {
  const TableHandle table_handle = empty_table(1);
  const CallHandle call_handle = new_call();
  rf_table *table = table_handle;
  rf_call *call = call_handle;
  const int32_t code = 0;
  const char *level = "a";
  Numbers cells(150);
  CHECK_EACH_NULL(rf_table_create, 1, &out);
  CHECK_EACH_NULL(rf_table_add_numeric, table, nullptr, RF_INT32, &code);
  CHECK_EACH_NULL(rf_table_add_matrix, table, nullptr, 1, RF_INT32, RF_ROW_MAJOR, &code);
  CHECK_EACH_NULL(rf_table_add_categorical, table, nullptr, &code, &level, 1);
  CHECK_EACH_NULL(rf_table_add_ordered, table, nullptr, &code, &level, 1);
  CHECK_EACH_NULL(rf_table_set_weights, table, nullptr);
  CHECK_EACH_NULL(rf_table_set_groups, table, nullptr);
  CHECK_EACH_NULL(rf_table_copy, x, RF_ROW_MAJOR, cells.data(), 150);
  CHECK_EACH_NULL(rf_table_copy_column, x, 0, cells.data(), 150);
  CHECK_EACH_NULL(rf_call_create, &call);
  CHECK_EACH_NULL(rf_call_set, call, "n_jobs", "1");
  CHECK_EACH_NULL(rf_call_set_progress, call, nullptr, nullptr);
}

BOOST_AUTO_TEST_CASE(functions_that_cannot_fail_accept_null) {
  rf_free(nullptr);
  rf_table_free(nullptr);
  rf_call_cancel(nullptr);
  rf_call_free(nullptr);
  rf_bytes_free(nullptr);
  rf_error_free(nullptr);
  BOOST_CHECK(rf_error_code(nullptr) == 0 && *rf_error_message(nullptr) == '\0');
  BOOST_CHECK(rf_table_n_rows(nullptr) == 0 && rf_table_level(nullptr, 0, 0) == nullptr);
  BOOST_CHECK(rf_bytes_size(nullptr) == 0 && rf_bytes_data(nullptr) == nullptr);
  BOOST_CHECK(rf_n_trees(nullptr) == 0 && rf_task(nullptr) == nullptr);
  BOOST_CHECK(rf_call_warning(nullptr, 0) == nullptr);
}

BOOST_FIXTURE_TEST_CASE(an_unfitted_forest_says_so_and_can_still_be_fitted, Handles) {
  const Model fresh = unfitted("classification", {{"n_estimators", "3"}});
  for (const auto predict : kPredictions) {
    CHECK_FAILS(ask(predict, fresh, x, nullptr), RF_NOT_FITTED, "not fitted");
  }
  for (const auto describe : {rf_oob, rf_oob_curve, rf_features, rf_outputs}) {
    CHECK_FAILS(ask(describe, fresh), RF_NOT_FITTED, "not fitted");
  }
  for (const auto of_rows : {rf_score, rf_oob_predict, rf_oob_predict_proba}) {
    CHECK_FAILS(ask(of_rows, fresh, x, y, nullptr), RF_NOT_FITTED, "not fitted");
  }
  CHECK_FAILS(bytes_of(fresh), RF_NOT_FITTED, "not fitted");
  CHECK_FAILS(must(rf_predict_into(fresh, RF_VALUES, nullptr, 0, 5, nullptr, 0)), RF_NOT_FITTED,
              "not fitted");
  run(rf_fit, fresh, x, y, nullptr);
  BOOST_CHECK(bytes_of(fresh) == bytes);
}

BOOST_FIXTURE_TEST_CASE(a_failure_clears_the_output_and_keeps_the_model, Handles) {
  const TableHandle other = empty_table(0);
  out = other;
  CHECK_FAILS(must(rf_predict(forest, other, nullptr, &out)), RF_SCHEMA_MISMATCH, "0 columns");
  BOOST_TEST(out == nullptr);
  CHECK_FAILS(run(rf_fit, forest, x, data.y.rows(0, 9), nullptr), RF_INVALID_ARGUMENT, "has 9");
  BOOST_CHECK(bytes_of(model) == bytes);
}

BOOST_FIXTURE_TEST_CASE(a_message_is_utf8_whatever_it_quotes, Handles) {
  CHECK_FAILS(configure(model, {{"voting", "caf\xE9 noir"}}), RF_INVALID_ARGUMENT, "caf\uFFFD");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace rforest::test
