#include "analysis/proximity/leaves.hpp"

#include <algorithm>

#include "predict/blocks.hpp"
#include "runtime/parallel.hpp"

namespace rforest {

Leaves::Leaves(const Forest &forest, const Table &x, Call &call)
    : n_rows_(x.n_rows), by_tree_(forest.trees.size()) {
  for (size_t t = 0; t < n_trees(); ++t) {
    call.poll();
    n_leaves_.push_back(forest.trees[t].n_leaves());
    by_tree_[t].resize(n_rows_);
  }
  for_each_block(forest, x, call, "finding leaves",
                 [&](const KeyBlock &block, size_t first_row, size_t) {
                   walk_block(forest.trees, block, [&](const Arrivals &arrivals) {
                     const Tree &tree = forest.trees[arrivals.tree];
                     uint32_t *leaves = &by_tree_[arrivals.tree][first_row];
                     for (size_t i = 0; i < arrivals.rows.size(); ++i) {
                       leaves[arrivals.rows[i]] = tree.leaf_at(arrivals.nodes[i]);
                     }
                     if (arrivals.rows.front() == 0) call.poll();
                   });
                 });
}

void Leaves::keep(std::span<const uint32_t> rows, Call &call) {
  parallel_for(call, "choosing rows", n_trees(), [&](size_t t, size_t) {
    std::vector<uint32_t> kept(rows.size());
    std::ranges::transform(rows, kept.begin(), [&](uint32_t row) { return by_tree_[t][row]; });
    by_tree_[t] = std::move(kept);
  });
  n_rows_ = rows.size();
}

void Leaves::divide(std::span<const size_t> class_ends, Call &call) {
  parallel_for(call, "dividing leaves", n_trees(), [&](size_t t, size_t) {
    std::vector<uint32_t> last_part(n_leaves_[t]);  // plus 1, so that 0 is none
    uint32_t n_parts = 0;
    size_t row = 0;
    for (const size_t end : class_ends) {
      for (const uint32_t n_earlier_parts = n_parts; row < end; ++row) {
        uint32_t &part = last_part[by_tree_[t][row]];
        if (part <= n_earlier_parts) part = ++n_parts;
        by_tree_[t][row] = part - 1;
      }
    }
    n_leaves_[t] = n_parts;
  });
}

std::vector<LeafMembers> Leaves::members(Call &call) const {
  std::vector<LeafMembers> members(n_trees());
  parallel_for(call, "listing leaves", n_trees(),
               [&](size_t t, size_t) { members[t].assign(in(t), n_leaves(t)); });
  return members;
}

std::vector<uint32_t> present_rows(const Table &x) {
  const std::vector<double> weights = x.row_weights();
  std::vector<uint32_t> rows;
  for (uint32_t row = 0; row < x.n_rows; ++row) {
    if (weights[row] > 0) rows.push_back(row);
  }
  return rows;
}

}  // namespace rforest
