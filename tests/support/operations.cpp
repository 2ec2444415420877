#include "support/operations.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace rforest::test {
namespace {

template <auto kFunction>
rf_error *of_forest(const Arguments &in, Result &out) {
  return kFunction(in.forest, &out.table);
}

template <auto kFunction>
rf_error *of_index(const Arguments &in, Result &out) {
  return kFunction(in.forest, in.index, &out.table);
}

template <auto kFunction>
rf_error *of_x(const Arguments &in, Result &out) {
  return kFunction(in.forest, in.x, in.call, &out.table);
}

template <auto kFunction>
rf_error *of_x_and_y(const Arguments &in, Result &out) {
  return kFunction(in.forest, in.x, in.y, in.call, &out.table);
}

template <auto kFunction>
rf_error *of_x_and_share(const Arguments &in, Result &out) {
  return kFunction(in.forest, in.x, in.share, in.call, &out.table);
}

rf_error *importance_of(const char *kind, const Arguments &in, Result &out) {
  return rf_importance(in.forest, kind, in.x, in.y, in.call, &out.table);
}

rf_error *dependence_on(size_t n_features, const Arguments &in, Result &out) {
  const std::array features{in.index, in.index + 3};
  return rf_partial_dependence(in.forest, in.x, features.data(), n_features, in.count, in.call,
                               &out.table);
}

using enum Operation::Kind;
using In = const Arguments &;

constexpr auto kOperations = std::to_array<Operation>({
    {"get_params", Describes, of_forest<rf_get_params>},
    {"features", Describes, of_forest<rf_features>},
    {"outputs", Describes, of_forest<rf_outputs>},
    {"classes", Describes, of_index<rf_classes>},
    {"oob", Describes, of_forest<rf_oob>},
    {"oob_confusion", Describes, of_index<rf_oob_confusion>},
    {"oob_curve", Describes, of_forest<rf_oob_curve>},
    {"tree_nodes", Describes, of_index<rf_tree_nodes>},
    {"tree_graphviz", Describes,
     [](In in, Result &out) { return rf_tree_graphviz(in.forest, in.index, in.count, &out.bytes); }},
    {"save_bytes", Describes,
     [](In in, Result &out) { return rf_save_bytes(in.forest, &out.bytes); }},
    {"load_bytes", Describes,
     [](In in, Result &out) { return rf_load_bytes(in.saved.data(), in.saved.size(), &out.forest); }},

    {"predict", Computes, of_x<rf_predict>},
    {"predict_proba", Computes, of_x<rf_predict_proba>},
    {"predict_log_proba", Computes, of_x<rf_predict_log_proba>},
    {"decision_function", Computes, of_x<rf_decision_function>},
    {"predict_trees", Computes, of_x<rf_predict_trees>},
    {"apply", Computes, of_x<rf_apply>},
    {"score", Computes, of_x_and_y<rf_score>},
    {"oob_predict", Computes, of_x_and_y<rf_oob_predict>},
    {"oob_predict_proba", Computes, of_x_and_y<rf_oob_predict_proba>},
    {"tune_max_features", Computes,
     [](In in, Result &out) {
       const std::array values{"1", "all"};
       return rf_tune_max_features(in.forest, in.x, in.y, values.data(), values.size(), nullptr,
                                   in.call, &out.table);
     }},
    {"predict_quantiles", Computes,
     [](In in, Result &out) {
       const std::array shares{in.share, 0.9};
       return rf_predict_quantiles(in.forest, in.x, shares.data(), shares.size(), in.call,
                                   &out.table);
     }},
    {"predict_interval", Computes, of_x_and_share<rf_predict_interval>},
    {"predict_set", Computes, of_x_and_share<rf_predict_set>},
    {"impurity_importance", Computes,
     [](In in, Result &out) { return importance_of("impurity", in, out); }},
    {"permutation_importance", Computes,
     [](In in, Result &out) { return importance_of("permutation", in, out); }},
    {"corrected_importance", Computes,
     [](In in, Result &out) { return importance_of("corrected", in, out); }},
    {"shap", Computes, of_x<rf_shap>},
    {"dependence_on_one", Computes, [](In in, Result &out) { return dependence_on(1, in, out); }},
    {"dependence_on_two", Computes, [](In in, Result &out) { return dependence_on(2, in, out); }},
    {"proximity", Computes,
     [](In in, Result &out) { return rf_proximity(in.forest, in.x, nullptr, in.call, &out.table); }},
    {"oob_proximity", Computes, of_x_and_y<rf_oob_proximity>},
    {"nearest", Computes,
     [](In in, Result &out) {
       const rf_table *reference = in.index % 2 == 0 ? nullptr : in.x;
       return rf_nearest(in.forest, in.x, reference, in.count, in.call, &out.table);
     }},
    {"outliers", Computes, of_x_and_y<rf_outliers>},
    {"scaling", Computes,
     [](In in, Result &out) { return rf_scaling(in.forest, in.x, in.count, in.call, &out.table); }},
    {"impute", Computes,
     [](In in, Result &out) {
       return rf_impute_with_rounds(in.forest, in.x, in.y, in.call, &out.table, &out.rounds);
     }},
    {"impute_from", Computes,
     [](In in, Result &out) {
       return rf_impute_from(in.forest, in.x, in.x, in.y, in.call, &out.table);
     }},

    {"fit", Changes, [](In in, Result &) { return rf_fit(in.forest, in.x, in.y, in.call); }},
    {"fit_range", Changes,
     [](In in, Result &) {
       return rf_fit_range(in.forest, in.x, in.y, in.index, in.count, in.call);
     }},
    {"grow", Changes,
     [](In in, Result &) { return rf_grow(in.forest, in.x, in.y, in.count, in.call); }},
    {"compute_oob", Changes,
     [](In in, Result &) { return rf_compute_oob(in.forest, in.x, in.y, in.call); }},
    {"merge", Changes, [](In in, Result &) { return rf_merge(in.forest, in.other); }},
    {"set_param", Changes,
     [](In in, Result &) { return rf_set_param(in.forest, "unseen_levels", "error"); }},
});

std::string contents_of(const rf_table *table) {
  std::string contents;
  for (const Series &column : copy_of(table).columns) {
    contents += column.name;
    for (const std::string &level : column.levels) contents += level;
    for (const double cell : column.values) contents += fmt::format(" {}", cell);
  }
  return contents;
}

}  // namespace

Result::~Result() {
  rf_table_free(table);
  rf_table_free(rounds);
  rf_bytes_free(bytes);
  rf_free(forest);
}

bool Result::is_empty() const {
  return table == nullptr && rounds == nullptr && bytes == nullptr && forest == nullptr;
}

std::string Result::contents() const {
  if (bytes != nullptr) return copy_of(bytes);
  if (forest != nullptr) return bytes_of(forest);
  return contents_of(table) + contents_of(rounds);
}

std::string Operation::outcome(const Arguments &arguments) const {
  Result result;
  const ErrorHandle error(run(arguments, result));
  if (error != nullptr) {
    return fmt::format("failure {}: {}", rf_error_code(error), rf_error_message(error));
  }
  return kind == Changes ? bytes_of(arguments.forest) : result.contents();
}

std::span<const Operation> operations() { return kOperations; }

const Operation &operation_named(std::string_view name) {
  const auto *found = std::ranges::find(kOperations, name, &Operation::name);
  return kOperations.at(static_cast<size_t>(found - kOperations.begin()));
}

}  // namespace rforest::test
