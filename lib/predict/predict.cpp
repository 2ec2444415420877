#include "predict/predict.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "predict/figures.hpp"
#include "runtime/limits.hpp"
#include "runtime/parallel.hpp"

namespace rforest {
namespace {

// Counts the votes on a block at a time, and keeps its memory between them.
class Teller {
 public:
  // The tallies are complete only as far as `answer` needs. `call` may be null.
  std::span<const double> tally(const Ballot &ballot, Answer answer, const KeyBlock &block,
                                Call *call) {
    const std::span trees(ballot.forest().trees);
    const size_t size = ballot.tally_size();
    tallies_.assign(block.n_rows() * size, 0);
    open_rows_.resize(block.n_rows());
    std::iota(open_rows_.begin(), open_rows_.end(), 0);

    // No row is settled before more than half the trees are in. After that it is checked often.
    const bool early = answer == Answer::Values && ballot.can_settle_early();
    const size_t step = std::max<size_t>(trees.size() / 16, block.n_rows() < kWalkSize ? 32 : 4);
    size_t end = early ? trees.size() / 2 + step / 2 + 1 : trees.size();
    for (size_t first = 0;; first = end, end += step) {
      end = std::min(end, trees.size());
      walk_block(trees.first(end), first, block, open_rows_, [&](const Arrivals &arrivals) {
        ballot.count(arrivals, tallies_.data());
        if (call != nullptr && arrivals.rows.size() == kWalkSize &&
            arrivals.rows.data() == open_rows_.data())
          call->poll();
      });
      if (end == trees.size()) return tallies_;
      std::erase_if(open_rows_, [&](uint32_t row) {
        return ballot.is_settled(&tallies_[row * size], trees.size() - end);
      });
    }
  }

 private:
  std::vector<double> tallies_;
  std::vector<uint32_t> open_rows_;
};

// A table with the given fields for each tree. `write(tree, node, set)` gives a row its cells.
template <class Write>
Table table_by_tree(const Forest &forest, const Table &x, std::span<const Field> fields, Call &call,
                    const Write &write) {
  check_result_size(x.n_rows, forest.trees.size() * fields.size());
  std::vector<std::vector<double>> columns(forest.trees.size() * fields.size());
  for (auto &column : columns) column.resize(x.n_rows);
  for_each_block(forest, x, call, "predicting", [&](const KeyBlock &block, size_t first, size_t) {
    walk_block(forest.trees, block, [&](const Arrivals &arrivals) {
      if (arrivals.rows.front() == 0) call.poll();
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

void check_level_indices(const Schema &schema, UnseenLevels unseen, const double *cells,
                         size_t n_rows) {
  for (const size_t j : schema.features_with_levels()) {
    const size_t n_levels = schema.field(j).levels().size();
    for (size_t row = 0; row < n_rows; ++row) {
      const double cell = cells[row * schema.size() + j];
      if (std::isnan(cell)) continue;
      if (cell < 0 || cell >= static_cast<double>(n_levels) || cell != std::floor(cell)) {
        reject("{} is {} in row {}, but must be NaN or the index of one of its {} levels",
               describe(schema.field(j), j), cell, row, n_levels);
      }
      const auto level = static_cast<size_t>(cell);
      if (unseen == UnseenLevels::Error && schema.is_categorical(j) &&
          schema.feature(j).level_rows[level] == 0) {
        fail(Fault::SchemaMismatch, "{} has the level \"{}\" in row {}, which no training row had",
             describe(schema.field(j), j), schema.field(j).levels()[level], row);
      }
    }
  }
}

}  // namespace

Table predict(const Ballot &ballot, Answer answer, const Table &x, Call &call) {
  const std::vector<Field> fields = answer_fields(ballot.forest().outputs, answer);
  check_result_size(x.n_rows, fields.size());
  std::vector<double> cells(x.n_rows * fields.size());
  PerWorker<Teller> tellers(call);
  for_each_block(ballot.forest(), x, call, "predicting",
                 [&](const KeyBlock &block, size_t first, size_t worker) {
                   const auto tallies = tellers.get(worker).tally(ballot, answer, block, &call);
                   write_answers(ballot, answer, tallies.data(), block.n_rows(),
                                 &cells[first * fields.size()]);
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
  PerWorker<Teller> tellers(call);
  for_each_block(
      ballot.forest(), x, call, "scoring", [&](const KeyBlock &block, size_t first, size_t worker) {
        std::ranges::copy(tellers.get(worker).tally(ballot, Answer::Probabilities, block, &call),
                          &tallies[first * ballot.tally_size()]);
      });

  std::vector<Figures> figures;
  for (size_t o = 0; o < outputs.size(); ++o) {
    figures.push_back(assess(ballot, tallies, o, targets[o], weights).figures);
  }
  return figures_table(figures, outputs.has_classes());
}

void predict_into(const Ballot &ballot, Answer answer, UnseenLevels unseen, const double *cells,
                  size_t n_rows, size_t n_columns, std::span<double> out) {
  const Forest &forest = ballot.forest();
  const size_t size = answer_size(forest.outputs, answer);
  if (n_columns != forest.schema.size()) {
    fail(Fault::SchemaMismatch, "the rows have {} columns, but the model has {}", n_columns,
         forest.schema.size());
  }
  if (out.size() / size < n_rows) {
    reject("capacity is {}, but {} rows need {} values each", out.size(), n_rows, size);
  }
  check_level_indices(forest.schema, unseen, cells, n_rows);

  thread_local KeyBlock block;
  thread_local Teller teller;
  const size_t step = block_size(forest);
  for (size_t first = 0; first < n_rows; first += step) {
    block.load(forest, cells + first * n_columns, std::min(step, n_rows - first));
    const auto tallies = teller.tally(ballot, answer, block, nullptr);
    write_answers(ballot, answer, tallies.data(), block.n_rows(), &out[first * size]);
  }
}

}  // namespace rforest
