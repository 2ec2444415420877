#include "predict/figures.hpp"

#include <algorithm>
#include <cfloat>
#include <cmath>

#include "data/ranker.hpp"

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
  double unit = 0;  // in which no square vanishes
  for (const Scored &row : rows) unit = std::max(unit, std::abs(row.target - origin));
  if (unit == 0) return error == 0 ? 1 : 0;
  const auto mean_square = [&](const auto &distance) {
    return weighted_mean(rows,
                         [&](const Scored &row) { return loss(false, distance(row) / unit, 0); });
  };
  return 1 - mean_square([](const Scored &row) { return row.verdict - row.target; }) /
                 mean_square([&](const Scored &row) { return row.target - origin - mean; });
}

// Calls `add(sum, row)` with a Sum for each distinct key, and returns them by ascending key.
template <class Sum, class KeyOf, class Add>
std::vector<Sum> sums_by(std::span<const Scored> rows, const KeyOf &key_of_row, const Add &add) {
  std::vector<double> keys(rows.size());
  std::ranges::transform(rows, keys.begin(), key_of_row);
  std::vector<int32_t> ranks(rows.size());
  std::vector<Sum> sums(Ranker().rank(keys, ranks.data()).size());
  for (size_t i = 0; i < rows.size(); ++i) add(sums[ranks[i]], rows[i]);
  return sums;
}

std::vector<Confusion> confusion_of(std::span<const Scored> rows, size_t n_classes) {
  return sums_by<Confusion>(
      rows,
      [&](const Scored &row) { return row.target * static_cast<double>(n_classes) + row.verdict; },
      [](Confusion &cell, const Scored &row) {
        cell = {static_cast<uint32_t>(row.target), static_cast<uint32_t>(row.verdict),
                cell.weight + row.weight};
      });
}

// The weight of the rows that pass a threshold together, because their shares are equal.
struct Step {
  double positive;
  double negative;
};

// `steps` are by descending share.
void add_ranking_figures(std::span<const Step> steps, Figures &figures) {
  double positives = 0;
  double negatives = 0;
  double area = 0;
  double precision = 0;
  for (const Step &step : steps) {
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

  result.confusion = confusion_of(rows, n_classes);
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
  const auto steps = sums_by<Step>(
      rows, [&](const Scored &row) { return -ballot.share(row.tally, first + positive); },
      [&](Step &step, const Scored &row) {
        const double hit = row.target == positive ? row.weight : 0;
        step = {step.positive + hit, step.negative + (row.weight - hit)};
      });
  add_ranking_figures(steps, figures);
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
