#include "analysis/proximity/matrix.hpp"

#include <algorithm>
#include <bit>
#include <optional>

#include "analysis/proximity/leaves.hpp"
#include "runtime/parallel.hpp"
#include "train/out_of_bag.hpp"

namespace rforest {
namespace {

void check_size(size_t n_rows, size_t n_columns) {
  check_result_size(n_rows, n_columns,
                    "nearest rows, outlier scores and scaling do without the matrix");
  kColumnLimit.check(n_columns);
}

// Column j is `count(j, counter)`, with each count divided by `n_trees(row, j)`.
template <class Count, class Trees>
Table matrix_of(size_t n_rows, size_t n_columns, Stage &stage, Call &call, const Count &count,
                const Trees &n_trees) {
  const auto cells = std::make_shared<Buffer<double>>(n_rows * n_columns);
  PerWorker<MateCounter> counters(call);
  parallel_for(call, "counting", n_columns, [&](size_t j, size_t worker) {
    MateCounter &counter = counters.get(worker, n_rows);
    count(j, counter);
    double *column = cells->data() + j * n_rows;
    std::fill_n(column, n_rows, 0);
    for (const uint32_t row : counter.mates()) {
      column[row] = counter.count(row) / static_cast<double>(n_trees(row, j));
    }
    counter.clear();
    stage.advance();
  });

  Table table{n_rows};
  table.columns.reserve(n_columns);
  for (size_t j = 0; j < n_columns; ++j) {
    table.columns.emplace_back(Field{},
                               Cells{CellType::Float64, cells->data() + j * n_rows, 1, cells});
  }
  stage.finish();
  return table;
}

// For each row, a bit for each tree that left it out.
class TreeSets {
 public:
  TreeSets(std::span<const LeftOut> bags, size_t n_rows, Call &call)
      : n_words_(ceil_div(bags.size(), 64)), words_(n_rows * n_words_) {
    for (size_t t = 0; t < bags.size(); ++t) {
      call.poll();
      for (size_t row = 0; row < n_rows; ++row) {
        words_[row * n_words_ + t / 64] |= uint64_t{bags[t].has(row) ? 1U : 0U} << t % 64;
      }
    }
  }

  size_t n_common(size_t a, size_t b) const {
    size_t count = 0;
    for (size_t i = 0; i < n_words_; ++i) {
      count += std::popcount(words_[a * n_words_ + i] & words_[b * n_words_ + i]);
    }
    return count;
  }

 private:
  size_t n_words_;
  std::vector<uint64_t> words_;
};

}  // namespace

Table proximity_matrix(const Forest &forest, const Table &x, const Table *other, Call &call) {
  const size_t n_columns = other != nullptr ? other->n_rows : x.n_rows;
  check_size(x.n_rows, n_columns);
  Stage stage(call, "proximity", n_columns);

  const Leaves leaves(forest, x, call);
  const std::vector<LeafMembers> members = leaves.members(call);
  std::optional<Leaves> other_leaves;
  const Leaves &columns = other != nullptr ? other_leaves.emplace(forest, *other, call) : leaves;
  const auto count = [&](size_t j, MateCounter &counter) {
    for (size_t t = 0; t < members.size(); ++t) counter.add(members[t].of(columns.in(t)[j]));
  };
  return matrix_of(x.n_rows, n_columns, stage, call, count,
                   [&](size_t, size_t) { return members.size(); });
}

Table oob_proximity_matrix(const Forest &forest, const Table &x, const Table *y, Call &call) {
  check_size(x.n_rows, x.n_rows);
  Stage stage(call, "proximity", x.n_rows);

  const auto bags = redraw_bags(forest, TrainingSet::recall(forest, x, y, call), call);
  const TreeSets left_out(bags, x.n_rows, call);
  const Leaves leaves(forest, forest.schema.match(x, UnseenLevels::Error, call), call);
  std::vector<LeafMembers> members(bags.size());
  parallel_for(call, "listing leaves", members.size(), [&](size_t t, size_t) {
    std::vector<uint32_t> rows;
    for (uint32_t row = 0; row < x.n_rows; ++row) {
      if (bags[t].has(row)) rows.push_back(row);
    }
    members[t].assign(leaves.in(t), leaves.n_leaves(t), rows);
  });
  const auto count = [&](size_t j, MateCounter &counter) {
    for (size_t t = 0; t < members.size(); ++t) {
      if (bags[t].has(j)) counter.add(members[t].of(leaves.in(t)[j]));
    }
  };
  return matrix_of(x.n_rows, x.n_rows, stage, call, count,
                   [&](size_t row, size_t j) { return left_out.n_common(row, j); });
}

}  // namespace rforest
