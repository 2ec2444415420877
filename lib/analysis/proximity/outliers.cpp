// A row's raw score is the number of rows over the sum of its squared proximities within its class.
// With leaves divided by class, that sum is Σ c² / trees², where c counts the leaves that it shares
// with another row. Two methods give Σ c² exactly, and the cheaper is taken.
#include "analysis/proximity/outliers.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "analysis/proximity/leaves.hpp"
#include "runtime/buffer.hpp"
#include "runtime/parallel.hpp"

namespace rforest {
namespace {

using Squares = std::vector<uint64_t>;  // by row

constexpr size_t kSteps = 1000;

// Advances the stage as if `item` were one of kSteps.
void advance(Stage &stage, size_t item, size_t n_items) {
  for (size_t step = item * kSteps / n_items; step < (item + 1) * kSteps / n_items; ++step) {
    stage.advance();
  }
}

// Takes time in proportion to rows × trees × the size of a leaf.
Squares squares_by_row(const Leaves &leaves, std::span<const LeafMembers> members, Stage &stage,
                       Call &call) {
  constexpr size_t kRowsAtOnce = 16;
  const size_t n_tasks = ceil_div(leaves.n_rows(), kRowsAtOnce);
  Squares squares(leaves.n_rows());
  PerWorker<MateCounter> counters(call);
  parallel_for(call, "counting", n_tasks, [&](size_t task, size_t worker) {
    MateCounter &counter = counters.get(worker, leaves.n_rows());
    const size_t end = std::min((task + 1) * kRowsAtOnce, leaves.n_rows());
    for (size_t row = task * kRowsAtOnce; row < end; ++row) {
      for (size_t t = 0; t < members.size(); ++t) counter.add(members[t].of(leaves.in(t)[row]));
      for (const uint32_t mate : counter.mates()) {
        squares[row] += uint64_t{counter.count(mate)} * counter.count(mate);
      }
      counter.clear();
    }
    advance(stage, task, n_tasks);
  });
  return squares;
}

// Σ c² is also the sum, over ordered pairs of trees, of the rows that share both leaves with this
// one. That takes time in proportion to rows × trees², however large the leaves are.
Squares squares_by_tree_pair(const Leaves &leaves, std::span<const LeafMembers> members,
                             Stage &stage, Call &call) {
  struct Sums {
    explicit Sums(size_t n_rows) : squares(n_rows), counts(n_rows) {}
    Squares squares;
    std::vector<uint32_t> counts;  // by leaf of the second tree; all 0 between leaves of the first
  };
  PerWorker<Sums> sums(call);
  parallel_for(call, "counting", leaves.n_trees(), [&](size_t first, size_t worker) {
    auto &[squares, counts] = sums.get(worker, leaves.n_rows());
    for (size_t second = first; second < leaves.n_trees(); ++second) {
      call.poll();
      const std::span in_second = leaves.in(second);
      const uint64_t n_orders = second == first ? 1 : 2;
      for (uint32_t leaf = 0; leaf < leaves.n_leaves(first); ++leaf) {
        const std::span rows = members[first].of(leaf);
        for (const uint32_t row : rows) ++counts[in_second[row]];
        for (const uint32_t row : rows) squares[row] += n_orders * counts[in_second[row]];
        for (const uint32_t row : rows) counts[in_second[row]] = 0;
      }
    }
    advance(stage, first, leaves.n_trees());
  });

  Squares total(leaves.n_rows());
  for (size_t worker = 0; worker < call.n_threads(); ++worker) {
    std::ranges::transform(total, sums.get(worker, leaves.n_rows()).squares, total.begin(),
                           std::plus());
  }
  return total;
}

Squares squared_counts(const Leaves &leaves, Stage &stage, Call &call) {
  const std::vector<LeafMembers> members = leaves.members(call);
  double n_meetings = 0;
  for (size_t t = 0; t < members.size(); ++t) {
    call.poll();
    for (uint32_t leaf = 0; leaf < leaves.n_leaves(t); ++leaf) {
      const auto size = static_cast<double>(members[t].of(leaf).size());
      n_meetings += size * size;
    }
  }
  const auto n_trees = static_cast<double>(leaves.n_trees());
  const bool has_small_leaves =
      n_meetings < static_cast<double>(leaves.n_rows()) * n_trees * n_trees;
  return (has_small_leaves ? squares_by_row : squares_by_tree_pair)(leaves, members, stage, call);
}

double median(std::vector<double> values) {
  const auto middle = values.begin() + std::ssize(values) / 2;
  std::ranges::nth_element(values, middle);
  if (values.size() % 2 == 1) return *middle;
  return std::midpoint(*std::max_element(values.begin(), middle), *middle);
}

// Where most scores are equal the median deviation is 0, and the mean one stands in for it. The
// factors make each an estimate of the standard deviation of normal scores.
void standardise(std::span<double> scores) {
  const double centre = median({scores.begin(), scores.end()});
  std::vector<double> deviations;
  for (double &score : scores) deviations.push_back(std::abs(score -= centre));
  const double sum = std::accumulate(deviations.begin(), deviations.end(), 0.0);
  if (sum == 0) return;
  double spread = 1.4826 * median(std::move(deviations));
  if (spread == 0) spread = 1.2533 * sum / static_cast<double>(scores.size());
  for (double &score : scores) score /= spread;
}

// Puts `rows` in order of class, and returns where each class ends.
std::vector<size_t> sort_by_class(std::vector<uint32_t> &rows, const Forest &forest, const Table &x,
                                  const Table &y, Call &call) {
  if (y.columns.size() != 1) reject("y has {} columns, but outliers need one", y.columns.size());
  if (!forest.outputs.has_classes() && !y.columns.front().field().has_levels()) {
    reject("the y of a regression has no classes; leave y out, or give a categorical column");
  }
  if (y.n_rows != x.n_rows) reject("x has {} rows, but y has {}", x.n_rows, y.n_rows);
  if (rows.empty()) return {};
  const std::vector<double> weights = x.row_weights();
  const std::vector<double> classes = Outputs::of(true, y, weights).targets(y, weights, call)[0];
  std::ranges::stable_sort(rows, {}, [&](uint32_t row) { return classes[row]; });
  std::vector<size_t> ends;
  for (size_t i = 1; i <= rows.size(); ++i) {
    if (i == rows.size() || classes[rows[i]] != classes[rows[i - 1]]) ends.push_back(i);
  }
  return ends;
}

}  // namespace

Table outlier_scores(const Forest &forest, const Table &x, const Table *y, Call &call) {
  Stage stage(call, "outliers", kSteps);
  std::vector<uint32_t> rows = present_rows(x);
  std::vector<size_t> class_ends(rows.empty() ? 0 : 1, rows.size());
  if (y != nullptr) class_ends = sort_by_class(rows, forest, x, *y, call);

  Leaves leaves(forest, x, call);
  leaves.keep(rows, call);
  leaves.divide(class_ends, call);

  // The number of rows and of trees would cancel when the scores are standardised.
  std::vector<double> scores;
  for (const uint64_t sum : squared_counts(leaves, stage, call)) {
    scores.push_back(1 / static_cast<double>(sum));
  }
  size_t begin = 0;
  for (const size_t end : class_ends) {
    call.poll();
    standardise(std::span(scores).subspan(begin, end - begin));
    begin = end;
  }

  std::vector<double> cells(x.n_rows, kMissing);
  for (size_t i = 0; i < rows.size(); ++i) cells[rows[i]] = scores[i];
  stage.finish();
  return {x.n_rows, {Column({"outlier"}, std::move(cells))}};
}

}  // namespace rforest
