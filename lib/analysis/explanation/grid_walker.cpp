#include "analysis/explanation/grid_walker.hpp"

#include <algorithm>
#include <numeric>

namespace rforest {

void GridWalker::walk(size_t t, const CellBlock &block, std::span<const double> weights) {
  constexpr size_t kVisitsBetweenPolls = 64;
  const Tree &tree = shares_.forest().trees[t];
  sums_.assign(shares_.forest().outputs.n_shares() * size_of(grid_), 0);
  rows_.resize(weights.size());
  right_rows_.resize(weights.size());
  std::iota(rows_.begin(), rows_.end(), 0);
  order_stops(tree, 0);
  order_stops(tree, 1);

  const auto all = [](const auto &items) {
    return Stretch{0, static_cast<uint32_t>(items.size())};
  };
  pending_ = {{0, all(rows_), {all(stops_[0]), all(stops_[1])}}};
  for (size_t n_visits = 0; !pending_.empty(); ++n_visits) {
    if (n_visits % kVisitsBetweenPolls == 0) call_.poll();
    const Visit visit = pending_.back();
    pending_.pop_back();
    if (tree.is_leaf(visit.node)) {
      add_leaf(t, tree.leaf_at(visit.node), visit, weights);
    } else {
      split(tree, visit, block);
    }
  }
}

void GridWalker::add_to(std::span<double> sums) const {
  const size_t n_shares = shares_.forest().outputs.n_shares();
  const double *sum = sums_.data();
  for (size_t share = 0; share < n_shares; ++share) {
    for (const Stop &first : stops_[0]) {
      for (const Stop &second : stops_[1]) {
        sums[(first.index * stops_[1].size() + second.index) * n_shares + share] += *sum++;
      }
    }
  }
}

// In this order, the stops that reach any node lie together.
void GridWalker::order_stops(const Tree &tree, size_t axis) {
  const auto &[feature, cells] = grid_[axis];
  const bool has_positions =
      feature < schema_.size() && schema_.is_categorical(feature) && !tree.level_keys().empty();
  stops_[axis].clear();
  for (size_t i = 0; i < cells.size(); ++i) {
    stops_[axis].push_back(
        {has_positions ? position_of(schema_, tree, feature, cells[i]) : cells[i], i});
  }
  if (has_positions) std::ranges::sort(stops_[axis], {}, &Stop::position);
}

// Children that share their rows may each reorder them, since one is done before the other begins.
void GridWalker::split(const Tree &tree, const Visit &visit, const CellBlock &block) {
  const Split split = tree.split(visit.node);
  Visit left{tree.left(visit.node), visit.rows, visit.stops};
  Visit right{tree.right(visit.node), visit.rows, visit.stops};
  const size_t axis = split.feature == grid_[0].feature ? 0 : 1;
  if (split.feature == grid_[axis].feature) {
    const auto stops = stops_[axis].begin();
    const auto [begin, end] = visit.stops[axis];
    const auto cut =
        std::ranges::upper_bound(stops + begin, stops + end, split.threshold, {}, &Stop::position);
    left.stops[axis].end = right.stops[axis].begin = static_cast<uint32_t>(cut - stops);
  } else {
    left.rows.end = right.rows.begin =
        divide_rows(tree, split, visit.rows, block.column(split.feature));
  }
  if (!right.rows.empty() && !right.stops[axis].empty()) pending_.push_back(right);
  if (!left.rows.empty() && !left.stops[axis].empty()) pending_.push_back(left);
}

// Returns where the right rows begin.
uint32_t GridWalker::divide_rows(const Tree &tree, const Split &split, Stretch rows,
                                 const double *cells) {
  const auto divide = [&](const auto &number_of) {
    uint32_t *left = &rows_[rows.begin];
    uint32_t *right = right_rows_.data();
    for (const uint32_t row : std::span(left, rows.end - rows.begin)) {
      const double x = number_of(cells[row]);
      const bool goes_left = split.missing_left ? !(x > split.threshold) : x <= split.threshold;
      *left = *right = row;
      left += static_cast<size_t>(goes_left);
      right += static_cast<size_t>(!goes_left);
    }
    std::copy(right_rows_.data(), right, left);
    return static_cast<uint32_t>(left - rows_.data());
  };
  if (!schema_.is_categorical(split.feature)) return divide([](double cell) { return cell; });
  return divide([&](double cell) { return position_of(schema_, tree, split.feature, cell); });
}

void GridWalker::add_leaf(size_t t, uint32_t leaf, const Visit &visit,
                          std::span<const double> weights) {
  double weight = 0;
  for (uint32_t i = visit.rows.begin; i < visit.rows.end; ++i) weight += weights[rows_[i]];
  shares_.for_each_term(t, leaf, [&](size_t share, double term) {
    const auto [first, second] = visit.stops;
    for (size_t i = first.begin; i < first.end; ++i) {
      double *sums = &sums_[(share * stops_[0].size() + i) * stops_[1].size()];
      for (size_t j = second.begin; j < second.end; ++j) sums[j] += weight * term;
    }
  });
}

}  // namespace rforest
