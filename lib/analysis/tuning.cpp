#include "analysis/tuning.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "params/param_table.hpp"
#include "params/syntax.hpp"
#include "predict/figures.hpp"
#include "runtime/error.hpp"
#include "train/fit.hpp"

namespace rforest {
namespace {

const FigureSpec &find_figure(std::string_view name, const Params &params) {
  std::vector<const FigureSpec *> figures;
  syntax::Choice<size_t> names;
  for (const FigureSpec &spec : kFigures) {
    if (spec.sign == 0 || (spec.needs_classes && !params.has_classes())) continue;
    figures.push_back(&spec);
    names.words.emplace_back(spec.name);
  }
  if (const auto index = names.parse(name)) return *figures[*index];
  reject("figure is \"{}\", but for {} must be {}", name, task_name(params.task), names.accepts());
}

// The task's default, halved and doubled up to three times. However wide x is, that costs less
// than 16 fits at the default.
std::set<size_t> default_counts(Task task, size_t n_features) {
  constexpr size_t kReach = 8;
  const size_t usual = Params(task).max_features.of(n_features);
  std::set<size_t> counts;
  for (size_t factor = 1; factor <= kReach; factor *= 2) {
    counts.insert({std::max<size_t>(usual / factor, 1), std::min(usual * factor, n_features)});
  }
  return counts;
}

std::set<size_t> counts_of(std::span<const std::string> values, Task task, size_t n_features) {
  if (values.empty()) return default_counts(task, n_features);
  Params params(task);
  std::set<size_t> counts;
  for (const std::string &value : values) {
    set_param(params, "max_features", value);
    counts.insert(params.max_features.of(n_features));
  }
  return counts;
}

Figures mean_over_outputs(const OutOfBag &results) {
  Figures mean;
  for (const FigureSpec &spec : kFigures) {
    double sum = 0;
    for (const auto &output : results.outputs) sum += output.figures.*spec.value;
    mean.*spec.value = sum / static_cast<double>(results.outputs.size());
  }
  return mean;
}

void check_defined(const FigureSpec &figure, const Figures &figures) {
  if (!std::isnan(figures.*figure.value)) return;
  reject("figure is \"{}\", which needs {}", figure.name,
         std::isnan(figures.error) ? "rows with an out-of-bag prediction, but all were vetoed"
                                   : "exactly two classes in each output's out-of-bag rows");
}

}  // namespace

Table tune_max_features(const Params &params, const Table &x, const Table *y,
                        std::span<const std::string> values, std::string_view figure, Call &call) {
  const FigureSpec &goal = find_figure(figure, params);
  Params trial = params.seeded();
  trial.oob_score = true;
  trial.quantiles = false;
  // An x without columns is for TrainingSet to refuse.
  const auto counts =
      x.columns.empty() ? std::set<size_t>() : counts_of(values, params.task, x.columns.size());

  Stage stage(call, "tuning", counts.size());
  const TrainingSet set = TrainingSet::prepare(trial, x, y, call);
  const CodedTable codes(set, call);
  std::vector<Figures> results;
  for (const size_t count : counts) {
    trial.max_features = {MaxFeatures::Rule::Given, {static_cast<double>(count)}};
    const Forest forest = grow_forest(TrainingPlan(set, codes, trial, call), call);
    results.push_back(mean_over_outputs(forest.out_of_bag_results()));
    check_defined(goal, results.back());
    stage.advance();
  }
  stage.finish();

  const auto best = std::ranges::max_element(
      results, {}, [&](const Figures &figures) { return goal.sign * figures.*goal.value; });
  std::vector<double> is_best(results.size());
  is_best[static_cast<size_t>(best - results.begin())] = 1;

  Table table = figures_table(results, params.has_classes());
  table.columns.emplace(table.columns.begin(), Field{"max_features"},
                        std::vector<double>(counts.begin(), counts.end()));
  table.add({"best"}, std::move(is_best));
  return table;
}

}  // namespace rforest
