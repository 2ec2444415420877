#include "predict/figures.hpp"

#include <algorithm>
#include <cfloat>
#include <cmath>

namespace rforest {
namespace {

struct Scored {
  const double *tally;
  double verdict;
  double target;
  double weight;
};

template <class Value>
double weighted_mean(std::span<const Scored> rows, const Value &value) {
  double sum = 0;
  double weight = 0;
  for (const Scored &row : rows) {
    sum += row.weight * value(row);
    weight += row.weight;
  }
  return sum / weight;
}

// As in scikit-learn, a constant y scores 1 if it is predicted exactly, and otherwise 0.
double r_squared(std::span<const Scored> rows, double error) {
  const double origin = rows.front().target;
  const double mean = weighted_mean(rows, [&](const Scored &row) { return row.target - origin; });
  const double variance = weighted_mean(
      rows, [&](const Scored &row) { return loss(false, mean, row.target - origin); });
  if (variance == 0) return error == 0 ? 1 : 0;
  return 1 - error / variance;
}

std::vector<Confusion> confusion_of(std::span<const Scored> rows) {
  std::map<std::pair<uint32_t, uint32_t>, double> weights;
  for (const Scored &row : rows) {
    weights[{static_cast<uint32_t>(row.target), static_cast<uint32_t>(row.verdict)}] += row.weight;
  }
  std::vector<Confusion> cells;
  for (const auto &[cell, weight] : weights) cells.push_back({cell.first, cell.second, weight});
  return cells;
}

struct Ranked {
  double share;
  double positive;  // the row's weight is in one of these
  double negative;
};

// Rows with equal shares pass a threshold together.
void add_ranking_figures(std::vector<Ranked> rows, Figures &figures) {
  std::ranges::stable_sort(rows, std::greater(), &Ranked::share);
  double positives = 0;
  double negatives = 0;
  double area = 0;
  double precision = 0;
  for (size_t i = 0; i < rows.size();) {
    Ranked step{rows[i].share, 0, 0};
    for (; i < rows.size() && rows[i].share == step.share; ++i) {
      step.positive += rows[i].positive;
      step.negative += rows[i].negative;
    }
    area += step.negative * (positives + step.positive / 2);
    positives += step.positive;
    negatives += step.negative;
    precision += step.positive * positives / (positives + negatives);
  }
  figures.auc = area / (positives * negatives);
  figures.average_precision = precision / positives;
}

void add_class_figures(const Ballot &ballot, size_t output, std::span<const Scored> rows,
                       OutOfBag::PerOutput &result) {
  const size_t first = ballot.forest().outputs.first_share(output);
  const size_t n_classes = ballot.forest().outputs[output].n_classes();
  Figures &figures = result.figures;

  result.confusion = confusion_of(rows);
  const auto errors = class_errors(result.confusion);
  figures.balanced_error = 0;
  for (const auto &[k, error] : errors) figures.balanced_error += error;
  figures.balanced_error /= static_cast<double>(errors.size());

  figures.brier = weighted_mean(rows, [&](const Scored &row) {
    const auto target = static_cast<size_t>(row.target);
    double sum = target == n_classes ? 1 : 0;
    for (size_t k = 0; k < n_classes; ++k) {
      sum += loss(false, ballot.share(row.tally, first + k), k == target ? 1 : 0);
    }
    return sum;
  });
  // With two classes the two terms are equal, and custom counts one.
  if (n_classes <= 2) figures.brier /= 2;

  const uint32_t positive = errors.rbegin()->first;
  if (errors.size() != 2 || positive == n_classes) return;
  std::vector<Ranked> ranked;
  ranked.reserve(rows.size());
  for (const Scored &row : rows) {
    const double hit = row.target == positive ? row.weight : 0;
    ranked.push_back({ballot.share(row.tally, first + positive), hit, row.weight - hit});
  }
  add_ranking_figures(std::move(ranked), figures);
}

}  // namespace

std::map<uint32_t, double> class_errors(std::span<const Confusion> confusion) {
  std::map<uint32_t, double> errors;
  std::map<uint32_t, double> totals;
  for (const auto &[actual, predicted, weight] : confusion) {
    errors[actual] += actual == predicted ? 0 : weight;
    totals[actual] += weight;
  }
  for (auto &[actual, error] : errors) error /= totals[actual];
  return errors;
}

OutOfBag::PerOutput assess(const Ballot &ballot, std::span<const double> tallies, size_t output,
                           std::span<const double> targets, std::span<const double> weights) {
  const std::vector<double> relative = relative_weights(weights);
  std::vector<Scored> rows;
  rows.reserve(targets.size());
  for (size_t row = 0; row < targets.size(); ++row) {
    const double *tally = &tallies[row * ballot.tally_size()];
    const double verdict = ballot.verdict(tally, output);
    if (weights[row] == 0 || std::isnan(verdict)) continue;
    rows.push_back({tally, verdict, targets[row], relative[row]});
  }
  OutOfBag::PerOutput result;
  if (rows.empty()) return result;

  const bool has_classes = ballot.forest().outputs.has_classes();
  Figures &figures = result.figures;
  figures.n_rows = static_cast<double>(rows.size());
  figures.error = weighted_mean(
      rows, [&](const Scored &row) { return loss(has_classes, row.verdict, row.target); });
  figures.score = has_classes ? 1 - figures.error : r_squared(rows, figures.error);
  if (has_classes) add_class_figures(ballot, output, rows, result);
  const double unit = weight_unit(weights);
  for (Confusion &cell : result.confusion) cell.weight = std::min(cell.weight * unit, DBL_MAX);
  return result;
}

Table figures_table(std::span<const Figures> figures, bool has_classes) {
  Table table{figures.size()};
  for (const FigureSpec &spec : kFigures) {
    if (spec.needs_classes && !has_classes) continue;
    std::vector<double> values;
    for (const Figures &row : figures) values.push_back(row.*spec.value);
    table.add({spec.name}, std::move(values));
  }
  return table;
}

}  // namespace rforest
