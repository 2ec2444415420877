#include "data/outputs.hpp"

#include <hwy/contrib/sort/vqsort.h>

#include <algorithm>
#include <cmath>

#include "data/match.hpp"
#include "params/syntax.hpp"
#include "runtime/labels.hpp"
#include "runtime/limits.hpp"

namespace rforest {
namespace {

// Sums of squares of such numbers, over any number of rows, stay finite.
constexpr double kLargestTarget = 1e140;

// The column's cells, checked in every row that is present.
std::vector<double> read_target(const Table &y, size_t position, std::span<const double> weights) {
  if (y.n_rows != weights.size()) reject("x has {} rows, but y has {}", weights.size(), y.n_rows);
  const Column &column = y.columns[position];
  std::vector<double> cells = column.values(y.n_rows);
  for (size_t row = 0; row < y.n_rows; ++row) {
    if (weights[row] == 0 || std::abs(cells[row]) <= kLargestTarget) continue;
    const std::string where = describe(column.field(), position);
    if (std::isfinite(cells[row])) {
      fail(Fault::LimitExceeded, "y is {} in row {} of {}, but the limit is {}; rescale it",
           cells[row], row, where, kLargestTarget);
    }
    reject("y is {} in row {} of {}; drop the row or give it weight 0",
           std::isnan(cells[row]) ? "missing" : "infinite", row, where);
  }
  return cells;
}

std::vector<double> numeric_labels(std::vector<double> cells, const std::string &where) {
  const size_t n_rows = cells.size();
  hwy::Sorter()(cells.data(), cells.size(), hwy::SortAscending());
  cells.erase(std::unique(cells.begin(), cells.end()), cells.end());

  const bool whole = std::ranges::all_of(cells, [](double y) { return y == std::floor(y); });
  const bool continuous =
      whole ? cells.size() > 1000 || (cells.size() > 100 && cells.size() > n_rows / 2)
            : cells.size() > 20;
  if (continuous) {
    reject(
        "{} of y has {} distinct numbers in {} rows, so it looks continuous; use regression, or "
        "give it as a categorical column if these are classes",
        where, cells.size(), n_rows);
  }
  return cells;
}

Output output_of(bool has_classes, const Table &y, size_t position,
                 std::span<const double> weights) {
  Output output{y.columns[position].field()};
  const std::string where = describe(output.field, position);
  if (!has_classes && output.field.has_levels()) {
    reject("{} of y is {}, but regression needs numbers; use classification", where,
           kind_name(output.field.kind));
  }
  const std::vector<double> cells = read_target(y, position, weights);
  if (output.field.has_levels()) return output;

  std::vector<double> present;
  present.reserve(y.n_rows);
  for (size_t row = 0; row < y.n_rows; ++row) {
    if (weights[row] > 0) present.push_back(cells[row] + 0.0);  // no -0
  }
  if (has_classes) {
    output.labels = numeric_labels(std::move(present), where);
  } else {
    const auto range = std::ranges::minmax(present);
    output.least = range.min;
    output.greatest = range.max;
  }
  return output;
}

// Finds classes by their numbers or labels; gives n_classes for one that the output lacks.
class ClassFinder {
 public:
  explicit ClassFinder(const Output &output) : output_(output), levels_(output.field.levels()) {}

  size_t by_number(double number) const {
    const auto &labels = output_.labels;
    const auto found = std::ranges::lower_bound(labels, number);
    if (found == labels.end() || *found != number) return labels.size();
    return static_cast<size_t>(found - labels.begin());
  }

  size_t by_label(std::string_view label) const {
    if (output_.field.has_levels()) return levels_.find(label).value_or(output_.n_classes());
    return by_number(syntax::parse_number(label).value_or(kMissing));
  }

 private:
  const Output &output_;
  LabelIndex levels_;
};

}  // namespace

std::string Output::class_name(size_t k) const {
  return field.has_levels() ? field.levels()[k] : fmt::format("{}", labels[k]);
}

Column Output::class_column() const {
  std::vector<double> cells(n_classes());
  for (size_t k = 0; k < cells.size(); ++k) cells[k] = class_cell(k);
  return {field, std::move(cells)};
}

Outputs::Outputs(bool has_classes, std::vector<Output> outputs)
    : has_classes_(has_classes), outputs_(std::move(outputs)) {
  for (const Output &output : outputs_) {
    kClassLimit.check(output.n_classes());
    first_share_.push_back(n_shares() + (has_classes ? output.n_classes() : 1));
  }
  kColumnLimit.check(n_shares());
  check_distinct_labels(fields(), "y");
}

Outputs Outputs::of(bool has_classes, const Table &y, std::span<const double> row_weights) {
  if (y.columns.empty()) reject("y has no columns");
  std::vector<Output> outputs;
  for (size_t o = 0; o < y.columns.size(); ++o) {
    outputs.push_back(output_of(has_classes, y, o, row_weights));
  }
  return {has_classes, std::move(outputs)};
}

const Output &Outputs::with_classes(size_t o) const {
  if (!has_classes_) reject("a regression forest has no classes");
  if (o >= size()) reject("there is no output {}: the model has {}", o, size());
  return outputs_[o];
}

std::vector<Field> Outputs::fields() const {
  std::vector<Field> result;
  for (const Output &output : outputs_) result.push_back(output.field);
  return result;
}

std::string Outputs::display_name(size_t o) const {
  return outputs_[o].field.name.empty() ? fmt::format("y{}", o) : outputs_[o].field.name;
}

std::vector<Field> Outputs::share_fields() const {
  std::vector<Field> result;
  for (size_t o = 0; o < size(); ++o) {
    if (!has_classes_) result.push_back({display_name(o)});
    const std::string prefix = size() > 1 ? display_name(o) + ":" : "";
    for (size_t k = 0; k < outputs_[o].n_classes(); ++k) {
      result.push_back({prefix + outputs_[o].class_name(k)});
    }
  }
  return result;
}

Targets Outputs::targets(const Table &y, std::span<const double> row_weights, Call &call) const {
  if (y.weights != nullptr || y.groups != nullptr) {
    reject("weights and groups belong on x, not on y");
  }
  const auto wanted = [&](size_t o) -> const Field & { return outputs_[o].field; };
  const bool alone = size() == 1 && y.columns.size() == 1;  // then its name does not matter
  const auto positions = alone ? std::vector<size_t>{0} : locate_columns(size(), wanted, y, "y");

  Targets targets;
  for (size_t o = 0; o < size(); ++o) {
    const Output &output = outputs_[o];
    const Column &column = y.columns[positions[o]];
    check_kind(output.field, o, column, y.n_rows);
    const ClassFinder finder(output);
    std::vector<size_t> class_of_level;
    for (const auto &level : column.field().levels())
      class_of_level.push_back(finder.by_label(level));

    std::vector<double> &cells = targets.emplace_back(read_target(y, positions[o], row_weights));
    size_t n_unknown = 0;
    for (size_t row = 0; row < y.n_rows; ++row) {
      if (row_weights[row] == 0) {
        cells[row] = 0;
      } else if (has_classes_) {
        const size_t k = output.field.has_levels() ? class_of_level[static_cast<size_t>(cells[row])]
                                                   : finder.by_number(cells[row]);
        n_unknown += k == output.n_classes() ? 1 : 0;
        cells[row] = static_cast<double>(k);
      }
    }
    if (n_unknown > 0) {
      call.warn(fmt::format("{} rows of {} of y have a class that the model does not know",
                            n_unknown, describe(output.field, o)));
    }
  }
  return targets;
}

std::vector<std::optional<double>> Outputs::resolve(const ClassValues &values,
                                                    std::string_view name) const {
  std::vector<std::optional<double>> by_share(n_shares());
  std::vector<bool> used(values.size());
  for (size_t o = 0; o < size() && !values.empty(); ++o) {
    const ClassFinder finder(outputs_[o]);
    for (size_t i = 0; i < values.size(); ++i) {
      if (!values[i].output.empty() && values[i].output != display_name(o)) continue;
      const size_t k = finder.by_label(values[i].label);
      if (k == outputs_[o].n_classes()) continue;
      auto &value = by_share[first_share(o) + k];
      if (value) reject("{} gives class \"{}\" twice", name, outputs_[o].class_name(k));
      value = values[i].value;
      used[i] = true;
    }
  }
  for (size_t i = 0; i < values.size(); ++i) {
    if (used[i]) continue;
    reject("{} names \"{}{}{}\", which is not a class of y", name, values[i].output,
           values[i].output.empty() ? "" : ":", values[i].label);
  }
  return by_share;
}

}  // namespace rforest
