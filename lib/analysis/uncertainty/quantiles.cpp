#include "analysis/uncertainty/quantiles.hpp"

#include <algorithm>
#include <numeric>

#include "analysis/uncertainty/mixture.hpp"
#include "analysis/uncertainty/output_fields.hpp"
#include "predict/blocks.hpp"
#include "runtime/limits.hpp"

namespace rforest {
namespace {

void check_has_values(const Forest &forest) {
  if (forest.outputs.has_classes()) reject("quantiles need a regression forest");
  if (!forest.params.quantiles && !forest.params.monotonic_cst.empty()) {
    reject("monotonic_cst moves leaves away from their values of y; fit with quantiles=true");
  }
  const auto lacks_values = [](const Tree &tree) {
    return tree.has_varied_leaves() && !tree.has_leaf_values();
  };
  if (std::ranges::any_of(forest.trees, lacks_values)) {
    reject(
        "some leaves hold several values of y, of which the model kept only the mean; fit with "
        "quantiles=true");
  }
}

std::vector<std::string> probability_names(std::span<const double> probabilities) {
  if (probabilities.empty()) reject("there are no probabilities; give at least one, such as 0.5");
  std::vector<std::string> names;
  for (const double probability : probabilities) {
    if (!(probability >= 0 && probability <= 1)) {
      reject("a probability is {}, but must be from 0 to 1", probability);
    }
    names.push_back(fmt::format("{}", probability));
  }
  return names;
}

// Calls `action(row, leaves)` for each row of the block in turn, with its leaf in every tree.
template <class Action>
void for_each_row_of_leaves(const Forest &forest, const KeyBlock &block, Call &call,
                            const Action &action) {
  constexpr size_t kLeavesAtOnce = size_t{1} << 20;
  const size_t n_trees = forest.trees.size();
  const size_t step = ceil_div(kLeavesAtOnce, n_trees);
  std::vector<uint32_t> rows;
  std::vector<uint32_t> leaves;
  for (size_t first = 0; first < block.n_rows(); first += step) {
    rows.resize(std::min(step, block.n_rows() - first));
    std::iota(rows.begin(), rows.end(), first);
    leaves.resize(rows.size() * n_trees);
    walk_block(forest.trees, 0, block, rows, [&](const Arrivals &arrivals) {
      if (arrivals.rows.size() == kWalkSize) call.poll();
      for (size_t i = 0; i < arrivals.rows.size(); ++i) {
        leaves[(arrivals.rows[i] - first) * n_trees + arrivals.tree] =
            forest.trees[arrivals.tree].leaf_at(arrivals.nodes[i]);
      }
    });
    for (const uint32_t row : rows) {
      call.poll();
      action(row, &leaves[(row - first) * n_trees]);
    }
  }
}

}  // namespace

Table predict_quantiles(const Forest &forest, const Table &x, std::span<const double> probabilities,
                        Call &call) {
  check_has_values(forest);
  const size_t n_outputs = forest.outputs.size();
  kColumnLimit.check(n_outputs * probabilities.size());
  check_result_size(x.n_rows, n_outputs * probabilities.size());
  const std::vector<Field> fields =
      fields_by_output(forest.outputs, probability_names(probabilities));

  std::vector<double> cells(x.n_rows * fields.size());
  for_each_block(forest, x, call, "predicting", [&](const KeyBlock &block, size_t first, size_t) {
    Mixture mixture(forest.trees.size());
    for_each_row_of_leaves(forest, block, call, [&](size_t row, const uint32_t *leaves) {
      for (size_t o = 0; o < n_outputs; ++o) {
        mixture.clear();
        for (size_t t = 0; t < forest.trees.size(); ++t) {
          const Tree &tree = forest.trees[t];
          mixture.add_leaf(tree.leaf_values(leaves[t], o), tree.leaf_means(leaves[t])[o]);
        }
        mixture.write_quantiles(probabilities,
                                &cells[((first + row) * n_outputs + o) * probabilities.size()]);
      }
    });
  });
  return Table::of_rows(fields, std::move(cells));
}

}  // namespace rforest
