#include "analysis/explanation/dependence.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "analysis/explanation/grid_walker.hpp"
#include "runtime/limits.hpp"
#include "runtime/parallel.hpp"

namespace rforest {
namespace {

constexpr size_t kDefaultPoints = 20;
constexpr Limit kDependenceLimit{50'000'000, "values would be on the grid"};

void check_features(const Schema &schema, std::span<const size_t> features) {
  if (features.empty() || features.size() > 2) {
    reject("partial dependence takes one or two features, but got {}", features.size());
  }
  for (const size_t j : features) {
    if (j >= schema.size()) reject("there is no column {}; the model has {}", j, schema.size());
  }
  if (features.size() == 2 && features[0] == features[1]) {
    reject("{} is given twice; give it once, or with another feature",
           describe(schema.field(features[0]), features[0]));
  }
}

// Evenly spaced among the distinct finite values, from the least to the greatest.
std::vector<double> spread_over(std::vector<double> cells, std::span<const double> weights,
                                size_t n_points) {
  for (size_t row = 0; row < cells.size(); ++row) {
    cells[row] = weights[row] > 0 ? cells[row] + 0.0 : kMissing;  // no -0
  }
  std::erase_if(cells, [](double cell) { return !std::isfinite(cell); });
  std::ranges::sort(cells);
  cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
  if (cells.size() <= n_points) return cells;
  if (n_points == 1) return {cells[cells.size() / 2]};
  std::vector<double> points(n_points);
  for (size_t i = 0; i < n_points; ++i) {
    points[i] = cells[(i * (cells.size() - 1) + (n_points - 1) / 2) / (n_points - 1)];
  }
  return points;
}

Axis axis_of(const Table &x, size_t feature, std::span<const double> weights, size_t n_points) {
  const Column &column = x.columns[feature];
  std::vector<double> cells(column.field().levels().size());
  std::iota(cells.begin(), cells.end(), 0);
  if (!column.field().has_levels()) cells = spread_over(column.values(x.n_rows), weights, n_points);
  if (cells.empty()) {
    reject("{} has no finite value in x to make a grid from", describe(column.field(), feature));
  }
  return {feature, std::move(cells)};
}

// They add up to 1.
std::vector<double> row_shares(const Table &x) {
  if (x.n_rows == 0) reject("x has no rows to average over");
  std::vector<double> weights = x.row_weights();
  const double heaviest = std::ranges::max(weights);
  double total = 0;
  for (double &weight : weights) total += weight /= heaviest;
  for (double &weight : weights) weight /= total;
  return weights;
}

// By point and then share.
std::vector<double> sum_terms(const LeafShares &shares, const Grid &grid, const Table &x,
                              std::span<const double> weights, Call &call) {
  constexpr size_t kCellsAtOnce = size_t{2} << 20;
  const Forest &forest = shares.forest();
  const size_t step = std::min(x.n_rows, ceil_div(kCellsAtOnce, forest.schema.size()));
  std::vector<double> sums(size_of(grid) * forest.outputs.n_shares());
  CellBlock block(step, forest.schema.size());
  PerWorker<GridWalker> walkers(call);
  Stage stage(call, "averaging", ceil_div(x.n_rows, step) * forest.trees.size());
  for (size_t first = 0; first < x.n_rows; first += step) {
    const auto some = weights.subspan(first, std::min(step, x.n_rows - first));
    block.load(x, first, some.size());
    parallel_for_ordered(
        call, "averaging", forest.trees.size(),
        [&](size_t t, size_t worker) {
          walkers.get(worker, shares, grid, call).walk(t, block, some);
        },
        [&](size_t, size_t worker) {
          walkers.get(worker, shares, grid, call).add_to(sums);
          stage.advance();
        });
  }
  stage.finish();
  return sums;
}

}  // namespace

Table partial_dependence(const Forest &forest, Voting voting, const Table &x,
                         std::span<const size_t> features, size_t n_points, Call &call) {
  const Schema &schema = forest.schema;
  check_features(schema, features);
  const std::vector<double> weights = row_shares(x);
  Grid grid;
  std::vector<Field> fields;
  for (const size_t j : features) {
    grid[fields.size()] = axis_of(x, j, weights, n_points == 0 ? kDefaultPoints : n_points);
    fields.push_back(schema.field(j).named(schema.display_name(j)));
  }
  const size_t n_shares = forest.outputs.n_shares();
  kDependenceLimit.check(size_of(grid));  // so that the product cannot overflow
  kDependenceLimit.check(size_of(grid) * n_shares);
  for (const Field &share : forest.outputs.share_fields())
    fields.push_back({"value:" + share.name});

  const LeafShares shares(forest, voting);
  const std::vector<double> sums = sum_terms(shares, grid, x, weights, call);
  const double *sum = sums.data();
  std::vector<double> cells;
  cells.reserve(size_of(grid) * fields.size());
  for (const double first : grid[0].cells) {
    for (const double second : grid[1].cells) {
      cells.push_back(first);
      if (features.size() == 2) cells.push_back(second);
      for (size_t i = 0; i < n_shares; ++i) cells.push_back(shares.share_of(i, *sum++));
    }
  }
  return Table::of_rows(fields, std::move(cells));
}

}  // namespace rforest
