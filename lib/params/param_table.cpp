#include "params/param_table.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "params/syntax.hpp"
#include "runtime/error.hpp"
#include "runtime/limits.hpp"

namespace rforest {
namespace {

template <class Value, class Syntax>
ParamSpec param(std::string_view name, Value Params::*member, Scope scope, const Syntax &syntax,
                std::string_view help) {
  const auto parse = [=](Params &params, std::string_view text) {
    auto value = syntax.parse(text);
    if (value) params.*member = std::move(*value);
    return value.has_value();
  };
  const auto print = [=](const Params &params) { return syntax.print(params.*member); };
  return {name, scope, help, syntax.accepts(), parse, print};
}

std::vector<ParamSpec> make_table() {
  using namespace syntax;
  using enum Scope;
  return {
      param("n_estimators", &Params::n_estimators, Fit, Count{1}, "The number of trees."),
      param("bootstrap", &Params::bootstrap, Fit, Flag{},
            "Draw each tree's rows with replacement; false draws without."),
      param("max_samples", &Params::max_samples, Fit, Samples{},
            "The rows drawn for each tree, in all or from each class. 1 means every row."),
      param("sampling", &Params::sampling, Fit,
            Choice<Sampling>{{"uniform", "stratified", "balanced"}},
            "stratified keeps the class shares; balanced draws the rarest class's count from each "
            "class."),
      param("oob_score", &Params::oob_score, Fit, Flag{},
            "Compute the out-of-bag figures during the fit, where any rows are left out."),
      param("criterion", &Params::criterion, Fit,
            Choice<Criterion>{{"gini", "entropy", "squared_error"}},
            "The impurity that splits lower: gini or entropy for classes, squared_error for "
            "regression."),
      param("max_features", &Params::max_features, Fit, Features{},
            "The features tried at each node, not counting those constant there. 1 is one feature "
            "and 1.0 is all."),
      param("max_depth", &Params::max_depth, Fit, Optional<Count>{{"none"}, {1}},
            "The most splits between the root and a leaf."),
      param("max_leaf_nodes", &Params::max_leaf_nodes, Fit, Optional<Count>{{"none"}, {2}},
            "The most leaves in a tree, which then grows best-first."),
      param("min_samples_split", &Params::min_samples_split, Fit, CountOrFraction{2},
            "The fewest distinct rows that a node needs to be split."),
      param("min_samples_leaf", &Params::min_samples_leaf, Fit, CountOrFraction{1},
            "The fewest distinct rows in a leaf."),
      param("min_weight_fraction_leaf", &Params::min_weight_fraction_leaf, Fit, NonNegative{0.5},
            "The least share of the tree's total weight in a leaf."),
      param("min_impurity_split", &Params::min_impurity_split, Fit, NonNegative{},
            "A node whose own impurity is at or below this is a leaf."),
      param("min_impurity_decrease", &Params::min_impurity_decrease, Fit, NonNegative{},
            "A node is a leaf if its best split lowers impurity, times the node's share of the "
            "tree's weight, by less."),
      param(
          "split_search", &Params::split_search, Fit, Choice<SplitSearch>{{"adaptive", "exact"}},
          "adaptive tries a fine grid of thresholds, and in small nodes every one unless a column "
          "has over 65,535 values; exact tries every threshold everywhere."),
      param("class_weight", &Params::class_weight, Fit, ClassWeights{},
            "Multiplies each row's weight by its class's, 1 if not given. balanced gives every "
            "class the same total."),
      param("monotonic_cst", &Params::monotonic_cst, Fit, FeatureTrends{},
            "1 makes the prediction, or the later of two classes' share, never fall as the feature "
            "rises; -1 never rise."),
      param("quantiles", &Params::quantiles, Fit, Flag{},
            "Keep the values of y in each leaf, which quantiles need where a leaf holds more than "
            "one."),
      param("impute_method", &Params::impute_method, Fit,
            Choice<ImputeMethod>{{"proximity", "predictive"}},
            "proximity fills a gap from the row's leaf-mates; predictive predicts each column from "
            "the others."),
      param("impute_max_iter", &Params::impute_max_iter, Fit, Count{1},
            "The most rounds of imputation."),
      param("random_state", &Params::random_state, Fit, Optional<Seed>{{"drawn", "none"}, {}},
            "The seed. The one used is always reported and saved."),
      param("voting", &Params::voting, Predict,
            Choice<Voting>{{"soft", "majority", "weighted", "veto"}},
            "soft averages the leaves' class shares; majority gives each tree one vote; weighted "
            "weighs that vote by the tree's out-of-bag accuracy; under veto one dissenting tree "
            "makes the class missing."),
      param("cutoff", &Params::cutoff, Predict, Cutoffs{},
            "The winner has the highest share divided by its cutoff. Ties go to the first class."),
      param("unseen_levels", &Params::unseen_levels, Predict,
            Choice<UnseenLevels>{{"warn", "error"}},
            "Whether a level that no training row had is neutral, with a warning, or an error."),
      param("n_jobs", &Params::n_jobs, Host, Optional<Count>{{"all", "-1"}, {1}},
            "The most threads for one call. 1 never starts a thread."),
      param("verbose", &Params::verbose, Host, Flag{},
            "Print each stage and its time to standard error."),
  };
}

// Whether the parameters ask only for what the task has.
bool suit_task(const Params &params) {
  if (params.has_classes()) return params.criterion != Criterion::SquaredError && !params.quantiles;
  return params.criterion == Criterion::SquaredError && params.sampling == Sampling::Uniform &&
         params.max_samples.by_class.empty() && !params.class_weight.balanced &&
         params.class_weight.by_class.empty() && params.voting == Voting::Soft &&
         params.cutoff.empty();
}

}  // namespace

std::string ParamSpec::default_value() const {
  const std::string usual = print(Params(Task::Classification));
  const std::string regression = print(Params(Task::Regression));
  return usual == regression ? usual : fmt::format("{}; regression: {}", usual, regression);
}

std::span<const ParamSpec> param_table() {
  // Never destroyed: a host's threads may still be in a call while the process exits.
  static const auto *const table = new std::vector(make_table());
  return *table;
}

const ParamSpec &find_param(std::string_view name) {
  const auto table = param_table();
  const auto found = std::ranges::find(table, name, &ParamSpec::name);
  if (found != table.end()) return *found;
  std::vector<std::string_view> names;
  for (const ParamSpec &spec : table) names.push_back(spec.name);
  reject(R"(unknown parameter "{}"; the nearest is "{}")", name, nearest_label(name, names));
}

void set_param(Params &params, std::string_view name, std::string_view value) {
  const ParamSpec &spec = find_param(name);
  Params changed = params;
  if (!spec.parse(changed, value)) {
    reject("{} is \"{}\", but must be {}", name, value, spec.accepts);
  }
  if (!suit_task(changed)) {
    reject("{} is \"{}\", which does not apply to {}", name, value, task_name(params.task));
  }
  kTreeLimit.check(changed.n_estimators);
  params = std::move(changed);
}

Params with_live_params(Params fitted, const Params &current) {
  for (const ParamSpec &spec : param_table()) {
    if (spec.scope != Scope::Fit) spec.parse(fitted, spec.print(current));
  }
  return fitted;
}

}  // namespace rforest
