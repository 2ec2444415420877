// Makes any sequence of calls on two forests and a few small, odd tables.
#include <array>
#include <cmath>

#include "fuzz/odd_table.hpp"
#include "fuzz/promises.hpp"

namespace rforest::test {
namespace {

struct Parameter {
  const char *name;
  std::vector<const char *> values;
};

// Values that are accepted, most of them at an edge, and that keep a fit short.
const std::vector<Parameter> kParameters{
    {"n_estimators", {"1", "2", "9"}},
    {"bootstrap", {"false", "true"}},
    {"max_samples",
     {"0.5", "1e-300", "0.999", "2", "300", R"({"a":1,"b":3})", R"({"0":2,"1":0.5})"}},
    {"sampling", {"stratified", "balanced", "uniform"}},
    {"oob_score", {"false", "true"}},
    {"criterion", {"entropy", "gini"}},
    {"max_features", {"1", "all", "log2", "1e-300", "3", "9e15"}},
    {"max_depth", {"1", "3", "9e15"}},
    {"max_leaf_nodes", {"2", "5", "9e15"}},
    {"min_samples_split", {"3", "0.999", "1e-300", "9e15"}},
    {"min_samples_leaf", {"2", "0.5", "1e-300", "9e15"}},
    {"min_weight_fraction_leaf", {"0.1", "0.5", "1e-300"}},
    {"min_impurity_split", {"0.3", "1e-300", "1e308"}},
    {"min_impurity_decrease", {"0.01", "1e-300", "1e308"}},
    {"split_search", {"exact", "adaptive"}},
    {"class_weight", {"balanced", R"({"a":0})", R"({"a":1e308,"b":1e-308})", R"({"1":7})"}},
    {"monotonic_cst", {R"({"a":1})", R"({"a":-1,"b":1})", R"({"b":-1,"c":0})", "none"}},
    {"quantiles", {"true", "false"}},
    {"impute_method", {"predictive", "proximity"}},
    {"impute_max_iter", {"1", "3"}},
    {"random_state", {"0", "7", "18446744073709551615"}},
    {"voting", {"majority", "weighted", "veto", "soft"}},
    {"cutoff", {R"({"a":1,"b":2})", R"({"0":5e-324,"1":1e308})", "equal"}},
    {"unseen_levels", {"error", "warn"}},
};

void set_any_parameter(Choices &choices, rf_forest *forest) {
  const auto &[name, values] = kParameters[choices.up_to(kParameters.size() - 1)];
  succeeds(rf_set_param(forest, name, values[choices.up_to(values.size() - 1)]));
}

Model any_forest(Choices &choices, const char *task, const char *seed) {
  Model forest = unfitted(
      task,
      {{"n_estimators", "3"}, {"impute_max_iter", "2"}, {"n_jobs", "1"}, {"random_state", seed}});
  for (size_t n_left = choices.up_to(4); n_left > 0; --n_left) set_any_parameter(choices, forest);
  return forest;
}

struct Rows {
  Rows(Choices &choices, OddTable::Role role)
      : n_rows(choices.one_in(16) ? 300 : (12 + choices.up_to(40)) % 41),
        x(choices, n_rows, OddTable::Role::Features),
        y(choices, choices.one_in(64) ? n_rows + 1 : n_rows, role) {}

  size_t n_rows;
  OddTable x;
  OddTable y;
};

void make_calls(Choices &choices) {
  const std::string task = choices.among({"classification", "regression", "unsupervised"});
  const auto role = task == "regression" ? OddTable::Role::Numbers : OddTable::Role::Classes;
  const std::array forests{any_forest(choices, task.c_str(), "1"),
                           any_forest(choices, task.c_str(), "2")};
  const std::array tables{Rows(choices, role), Rows(choices, role)};
  const CallHandle call = new_call();

  for (size_t step = 0; step < 12 && (step < 2 || choices.remaining_bytes() > 0); ++step) {
    const size_t chosen = step < 2 ? 1 - step : choices.up_to(3) / 3;
    const Rows &rows = tables.at(choices.up_to(7) / 7);
    const bool with_y = (task != "unsupervised") != choices.one_in(16);
    Arguments arguments{forests.at(chosen), rows.x, nullptr, forests.at(1 - chosen)};
    if (with_y) arguments.y = rows.y;
    arguments.call = call;
    if (step < 2) {
      check_operation(operation_named("fit"), arguments);
      continue;
    }
    if (choices.one_in(4)) {
      arguments.count = choices.among<size_t>({0, 1, 3, 13, size_t{1} << 32, SIZE_MAX});
      arguments.index = choices.among<size_t>({0, 1, 2, 3, SIZE_MAX - 3, SIZE_MAX});
      arguments.share = choices.among({0.5, 0.0, 1.0, 1e-300, 1 - 1e-16, -1.0, kGap});
    }
    if (choices.one_in(8)) set_any_parameter(choices, arguments.forest);
    if (choices.one_in(16)) check_serving(arguments.forest, rows.x);
    check_operation(operations()[choices.up_to(operations().size() - 1)], arguments);
  }
}

}  // namespace
}  // namespace rforest::test

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  rforest::test::Choices choices(data, size);
  rforest::test::make_calls(choices);
  return 0;
}
