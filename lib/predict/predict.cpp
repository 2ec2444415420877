#include "predict/predict.hpp"

#include <algorithm>
#include <cmath>

#include "predict/figures.hpp"
#include "runtime/error.hpp"
#include "runtime/parallel.hpp"

namespace rforest {
namespace {

// `pause` runs between walks.
template <class Pause>
void tally_block(const Ballot &ballot, const KeyBlock &block, double *tallies, const Pause &pause) {
  std::fill_n(tallies, block.n_rows() * ballot.tally_size(), 0);
  walk_block(ballot.forest().trees, block, [&](const Arrivals &arrivals) {
    ballot.count(arrivals, tallies);
    if (arrivals.rows.size() == kWalkSize && arrivals.rows.front() == 0) pause();
  });
}

// A table with the given fields for each tree. `write(tree, node, set)` gives a row its cells.
template <class Write>
Table table_by_tree(const Forest &forest, const Table &x, std::span<const Field> fields, Call &call,
                    const Write &write) {
  std::vector<std::vector<double>> columns(forest.trees.size() * fields.size());
  for (auto &column : columns) column.resize(x.n_rows);
  for_each_block(forest, x, call, "predicting", [&](const KeyBlock &block, size_t first, size_t) {
    walk_block(forest.trees, block, [&](const Arrivals &arrivals) {
      auto *tree_columns = &columns[arrivals.tree * fields.size()];
      for (size_t i = 0; i < arrivals.rows.size(); ++i) {
        write(forest.trees[arrivals.tree], arrivals.nodes[i],
              [&](size_t j, double cell) { tree_columns[j][first + arrivals.rows[i]] = cell; });
      }
    });
  });

  Table table{x.n_rows};
  for (size_t i = 0; i < columns.size(); ++i) {
    std::string name = fmt::format("tree{}", i / fields.size());
    if (fields.size() > 1) name.append(":") += forest.outputs.display_name(i % fields.size());
    table.add(fields[i % fields.size()].named(name), std::move(columns[i]));
  }
  return table;
}

void check_level_indices(const Schema &schema, const double *cells, size_t n_rows) {
  for (const size_t j : schema.features_with_levels()) {
    const size_t n_levels = schema.field(j).levels().size();
    for (size_t row = 0; row < n_rows; ++row) {
      const double cell = cells[row * schema.size() + j];
      if (cell >= 0 && cell < static_cast<double>(n_levels) && cell == std::floor(cell)) continue;
      if (std::isnan(cell)) continue;
      reject("{} is {} in row {}, but must be NaN or the index of one of its {} levels",
             describe(schema.field(j), j), cell, row, n_levels);
    }
  }
}

}  // namespace

Table predict(const Ballot &ballot, Answer answer, const Table &x, Call &call) {
  const std::vector<Field> fields = answer_fields(ballot.forest().outputs, answer);
  std::vector<double> cells(x.n_rows * fields.size());
  PerWorker<Buffer<double>> buffers(call);
  for_each_block(
      ballot.forest(), x, call, "predicting",
      [&](const KeyBlock &block, size_t first, size_t worker) {
        double *tallies = buffers.get(worker).reserve(block.n_rows() * ballot.tally_size());
        tally_block(ballot, block, tallies, [&] { call.poll(); });
        write_answers(ballot, answer, tallies, block.n_rows(), &cells[first * fields.size()]);
      });
  return Table::of_rows(fields, std::move(cells));
}

Table apply(const Forest &forest, const Table &x, Call &call) {
  return table_by_tree(forest, x, std::vector<Field>(1), call,
                       [](const Tree &, uint32_t node, const auto &set) { set(0, node); });
}

Table predict_each_tree(const Forest &forest, const Table &x, Call &call) {
  const Outputs &outputs = forest.outputs;
  const auto write = [&](const Tree &tree, uint32_t node, const auto &set) {
    const uint32_t leaf = tree.leaf_at(node);
    if (outputs.has_classes()) {
      for_each_top_class(outputs, tree, leaf,
                         [&](size_t o, size_t k) { set(o, outputs[o].class_cell(k)); });
    } else {
      for (size_t o = 0; o < outputs.size(); ++o) set(o, tree.leaf_means(leaf)[o]);
    }
  };
  return table_by_tree(forest, x, outputs.fields(), call, write);
}

Table score(const Ballot &ballot, const Table &x, const Table &y, Call &call) {
  const Outputs &outputs = ballot.forest().outputs;
  const std::vector<double> weights = x.row_weights();
  const Targets targets = outputs.targets(y, weights, call);
  std::vector<double> tallies(x.n_rows * ballot.tally_size());
  for_each_block(
      ballot.forest(), x, call, "scoring", [&](const KeyBlock &block, size_t first, size_t) {
        tally_block(ballot, block, &tallies[first * ballot.tally_size()], [&] { call.poll(); });
      });

  std::vector<Figures> figures;
  for (size_t o = 0; o < outputs.size(); ++o) {
    figures.push_back(assess(ballot, tallies, o, targets[o], weights).figures);
  }
  return figures_table(figures, outputs.has_classes());
}

void predict_into(const Ballot &ballot, Answer answer, const double *cells, size_t n_rows,
                  size_t n_columns, std::span<double> out) {
  const Forest &forest = ballot.forest();
  const size_t size = answer_size(forest.outputs, answer);
  if (n_columns != forest.schema.size()) {
    fail(Fault::SchemaMismatch, "the rows have {} columns, but the model has {}", n_columns,
         forest.schema.size());
  }
  if (out.size() / size < n_rows) {
    reject("capacity is {}, but {} rows need {} values each", out.size(), n_rows, size);
  }
  check_level_indices(forest.schema, cells, n_rows);

  thread_local KeyBlock block;
  thread_local Buffer<double> buffer;
  const size_t step = block_size(forest);
  for (size_t first = 0; first < n_rows; first += step) {
    block.load(forest.schema, cells + first * n_columns, std::min(step, n_rows - first));
    double *tallies = buffer.reserve(block.n_rows() * ballot.tally_size());
    tally_block(ballot, block, tallies, [] {});
    write_answers(ballot, answer, tallies, block.n_rows(), &out[first * size]);
  }
}

}  // namespace rforest
