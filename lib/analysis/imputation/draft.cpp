#include "analysis/imputation/draft.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

#include "analysis/proximity/leaf_members.hpp"
#include "runtime/error.hpp"
#include "runtime/limits.hpp"
#include "runtime/parallel.hpp"

namespace rforest {
namespace {

struct Weighted {
  double value;
  double weight;
};

// By repeated selection, in linear time. Where exactly half the weight lies on each side of a step
// between two finite values, it is their midpoint.
double weighted_median(std::span<const double> cells, std::span<const uint32_t> rows,
                       std::span<const double> weights) {
  std::vector<Weighted> items(rows.size());
  std::ranges::transform(rows, items.begin(), [&](uint32_t row) {
    return Weighted{cells[row], weights[row]};
  });
  const auto add_weight = [](double sum, const Weighted &item) { return sum + item.weight; };
  double wanted = std::accumulate(items.begin(), items.end(), 0.0, add_weight) / 2;

  auto first = items.begin();
  for (auto last = items.end(); last - first > 1;) {
    const auto middle = first + (last - first) / 2;
    std::ranges::nth_element(first, middle, last, {}, &Weighted::value);
    const double below = std::accumulate(first, middle, 0.0, add_weight);
    if (below == wanted && std::isfinite(middle->value)) {
      const auto lower = std::ranges::max_element(first, middle, {}, &Weighted::value);
      return std::midpoint(lower->value, middle->value);
    }
    if (below >= wanted) {
      last = middle;
    } else {
      wanted -= below;
      first = middle;
    }
  }
  return first->value;
}

// The column's cells, and then gaps up to `n_rows`.
std::vector<double> padded(const Column &column, size_t n_own_rows, size_t n_rows) {
  std::vector<double> cells(n_rows, kMissing);
  column.read(0, n_own_rows, cells.data());
  return cells;
}

}  // namespace

DraftColumn::DraftColumn(const Column &column, size_t position, std::vector<double> cells,
                         std::span<const double> weights)
    : field_(column.field()),
      is_whole_(column.holds_integers() || field_.has_levels()),
      cells_(std::move(cells)) {
  for (uint32_t row = 0; row < cells_.size(); ++row) {
    if (std::isnan(cells_[row])) gaps_.push_back(row);
  }
  if (gaps_.empty()) return;

  std::vector<uint32_t> infinite;
  donors_.reserve(cells_.size() - gaps_.size());
  for (uint32_t row = 0; row < cells_.size(); ++row) {
    if (weights[row] == 0 || std::isnan(cells_[row])) continue;
    (std::isinf(cells_[row]) ? infinite : donors_).push_back(row);
  }
  if (donors_.empty() && infinite.empty()) {
    reject("{} has no observed value to fill its gaps from; drop the column",
           describe(field_, position));
  }

  double start = 0;
  if (is_categorical()) {
    start = rank_levels(weights);
  } else {
    start = weighted_median(cells_, donors_.empty() ? infinite : donors_, weights);
    if (!donors_.empty()) measure_numbers(weights);
  }
  start_at(start, gaps_);
}

void DraftColumn::start_at(double value, std::span<const uint32_t> gaps) {
  for (const uint32_t row : gaps) cells_[row] = is_whole_ ? std::nearbyint(value) : value;
}

void DraftColumn::start_within(std::span<const uint32_t> gaps, std::span<const uint32_t> donors,
                               std::span<const double> weights) {
  constexpr size_t kLeastDonors = 10;
  constexpr double kNearlyAll = 0.9;
  if (gaps.empty() || donors.size() < kLeastDonors) return;
  const double start = cells_[gaps.front()];
  const double own = weighted_median(cells_, donors, weights);  // or a level that nearly all have
  const auto sides_with_own = [&](double cell) {
    if (is_categorical()) return cell == own;
    return own > start ? cell > start : cell < start;
  };
  double siding = 0;
  double total = 0;
  for (const uint32_t row : donors) {
    siding += sides_with_own(cells_[row]) ? weights[row] : 0;
    total += weights[row];
  }
  if (siding >= kNearlyAll * total) start_at(own, gaps);
}

// Of equally common levels, the first to appear ranks first. Returns the mode.
double DraftColumn::rank_levels(std::span<const double> weights) {
  std::vector<double> totals(field_.levels().size());
  for (const uint32_t row : donors_) {
    const auto level = static_cast<uint32_t>(cells_[row]);
    if (totals[level] == 0) level_of_rank_.push_back(level);
    totals[level] += weights[row];
  }
  std::ranges::stable_sort(level_of_rank_, std::greater(),
                           [&](uint32_t level) { return totals[level]; });
  rank_of_level_.resize(totals.size());
  for (uint32_t i = 0; i < level_of_rank_.size(); ++i) rank_of_level_[level_of_rank_[i]] = i;
  greatest_ = static_cast<double>(level_of_rank_.size() - 1);
  return level_of_rank_.front();
}

void DraftColumn::measure_numbers(std::span<const double> weights) {
  const auto range = std::ranges::minmax(donors_, {}, [&](uint32_t row) { return cells_[row]; });
  least_ = cells_[range.min];
  greatest_ = cells_[range.max];
  // A power of two, so that scaling is exact.
  scale_ = std::ldexp(1.0, -std::clamp(std::ilogb(std::max(-least_, greatest_)), -1000, 1000));

  const auto mean_of = [&](const auto &term) {
    double sum = 0;
    double weight = 0;
    for (const uint32_t row : donors_) {
      sum += weights[row] * term(score(row));
      weight += weights[row];
    }
    return sum / weight;
  };
  const double mean = mean_of(std::identity());
  variance_ = mean_of([&](double value) { return (value - mean) * (value - mean); });
}

void DraftColumn::fill(std::span<const double> scores) {
  earlier_fills_.resize(gaps_.size());
  for (size_t gap = 0; gap < gaps_.size(); ++gap) {
    double &cell = cells_[gaps_[gap]];
    earlier_fills_[gap] = cell;
    if (std::isnan(scores[gap])) continue;
    if (is_categorical()) {
      cell = level_of_rank_[static_cast<size_t>(scores[gap])];
    } else {
      const double number = std::clamp(scores[gap] / scale_, least_, greatest_);
      cell = is_whole_ ? std::nearbyint(number) + 0.0 : number;  // no -0
    }
  }
}

void DraftColumn::undo() {
  for (size_t gap = 0; gap < earlier_fills_.size(); ++gap) cells_[gaps_[gap]] = earlier_fills_[gap];
}

double DraftColumn::change(size_t gap) const {
  const double cell = cells_[gaps_[gap]];
  if (earlier_fills_.empty() || cell == earlier_fills_[gap]) return 0;
  if (field_.has_levels()) return 1;
  const double step = cell * scale_ - earlier_fills_[gap] * scale_;
  return step * step / variance_;
}

Column DraftColumn::view() const {
  Column column(field_, Cells{CellType::Float64, cells_.data()});
  if (!is_categorical()) return column;
  // A guest's unseen level is one past the last, which only a matched column may hold.
  std::vector<double> codes(field_.levels().size() + 1);
  std::iota(codes.begin(), codes.end(), 0);
  return column.recoded(field_, std::move(codes));
}

Draft::Draft(const Table &x, const Table *y, const Table *guests, Call &call)
    : columns(x.columns.size()), weights(relative_weights(x.row_weights())) {
  const size_t n_all = x.n_rows + (guests != nullptr ? guests->n_rows : 0);
  kRowLimit.check(n_all);
  weights.resize(n_all);
  if (x.groups != nullptr) {
    groups.assign(x.groups, x.groups + x.n_rows);
    groups.resize(n_all);
  }
  this->y.n_rows = n_all;
  for (const Column &output : y != nullptr ? y->columns : std::span<const Column>()) {
    this->y.add(output.field(), padded(output, x.n_rows, n_all));
  }
  // In order, so that an error names the same column on any number of threads.
  for (size_t j = 0; j < columns.size(); ++j) {
    call.poll();
    std::vector<double> cells = padded(x.columns[j], x.n_rows, n_all);
    if (guests != nullptr) guests->columns[j].read(0, guests->n_rows, cells.data() + x.n_rows);
    columns[j] = DraftColumn(x.columns[j], j, std::move(cells), weights);
  }
}

void Draft::start_by_class(Call &call) {
  std::map<double, uint32_t> numbers;  // by label; 0 is for rows without one
  std::vector<uint32_t> classes;
  for (const double label : y.columns.front().values(n_rows())) {
    const auto next = static_cast<uint32_t>(numbers.size() + 1);
    classes.push_back(std::isnan(label) ? 0 : numbers.try_emplace(label, next).first->second);
  }
  parallel_for(call, "starting", columns.size(), [&](size_t j, size_t) {
    LeafMembers gaps;
    LeafMembers donors;
    gaps.assign(classes, numbers.size() + 1, columns[j].gaps());
    donors.assign(classes, numbers.size() + 1, columns[j].donors());
    for (uint32_t k = 1; k <= numbers.size(); ++k) {
      columns[j].start_within(gaps.of(k), donors.of(k), weights);
    }
  });
}

Table Draft::view() const {
  Table table{n_rows(), {}, weights.data(), groups.empty() ? nullptr : groups.data()};
  for (const DraftColumn &column : columns) table.columns.push_back(column.view());
  return table;
}

}  // namespace rforest
