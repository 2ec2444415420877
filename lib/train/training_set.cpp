#include "train/training_set.hpp"

#include <algorithm>

#include "runtime/limits.hpp"
#include "runtime/parallel.hpp"
#include "runtime/random.hpp"

namespace rforest {
namespace {

void check_suits_task(Task task, const Table &x, const Table *y) {
  if (task == Task::Unsupervised && y != nullptr) reject("an unsupervised forest takes no y");
  if (task != Task::Unsupervised && y == nullptr) reject("{} needs y", task_name(task));
  if (task != Task::Unsupervised) return;
  Limit{kRowLimit.most / 2, "rows for an unsupervised forest"}.check(x.n_rows);
  x.check_can_be_dense("an unsupervised forest");
}

Outputs real_or_synthetic() {
  const auto classes = std::make_shared<const Levels>(Levels{"real", "synthetic"});
  return {true, {Output{{"class", Kind::Categorical, classes}}}};
}

template <class T>
void repeat(std::vector<T> &items) {
  const size_t size = items.size();
  items.resize(2 * size);
  std::copy_n(items.data(), size, items.data() + size);
}

void add_synthetic_rows(TrainingSet &set, uint64_t seed, Call &call) {
  const size_t n_real = set.n_rows();
  parallel_for(call, "shuffling", set.schema.size(), [&](size_t j, size_t) {
    std::vector<double> cells = set.x.columns[j].values(n_real);
    repeat(cells);
    double *synthetic = &cells[n_real];
    Random random(Random::derive(stream_seed(seed, Stream::Synthetic), j));
    for (size_t i = 1; i < set.present.size(); ++i) {
      std::swap(synthetic[set.present[i]], synthetic[set.present[random.below(i + 1)]]);
    }
    // An absent row may have a level that the schema lacks.
    for (size_t row = 0; row < cells.size(); ++row) {
      if (set.weights[row % n_real] == 0) cells[row] = kMissing;
    }
    set.x.columns[j] = Column(set.schema.field(j), std::move(cells));
  });

  set.x.n_rows = 2 * n_real;
  set.y.assign(1, std::vector<double>(n_real, 0));
  set.y.front().resize(2 * n_real, 1);
  repeat(set.weights);
  repeat(set.groups);
  repeat(set.present);
  for (uint32_t &row : std::span(set.present).last(set.present.size() / 2)) row += n_real;
}

// They may be meant to differ, as "mW" and "MW" are, but are more often a slip.
void warn_of_lookalike_levels(const Table &table, const char *role, Call &call) {
  for (size_t j = 0; j < table.columns.size(); ++j) {
    const Field &field = table.columns[j].field();
    const LabelIndex index(field.levels());
    if (const auto pair = index.lookalikes()) {
      call.warn(
          fmt::format(R"({} of {} has the levels "{}" and "{}", which differ only in case or )"
                      "spaces; they count as different",
                      describe(field, j), role, pair->first, pair->second));
    }
  }
}

// Fills in all that follows from the schema, outputs, x and weights.
void complete(TrainingSet &set, const Params &params, const Table *y, Call &call) {
  if (set.x.groups != nullptr) set.groups.assign(set.x.groups, set.x.groups + set.n_rows());
  set.x.weights = nullptr;
  set.x.groups = nullptr;
  for (uint32_t row = 0; row < set.n_rows(); ++row) {
    if (set.weights[row] == 0) continue;
    if (!set.groups.empty() && set.groups[row] == INT32_MIN) {
      reject("the group of row {} is missing", row);
    }
    set.present.push_back(row);
  }
  if (y == nullptr) return add_synthetic_rows(set, params.seed(), call);
  set.y = set.outputs.targets(*y, set.weights, call);
}

}  // namespace

TrainingSet TrainingSet::prepare(const Params &params, const Table &x, const Table *y, Call &call) {
  check_suits_task(params.task, x, y);
  if (x.columns.empty()) reject("x has no columns");
  if (x.n_rows == 0) reject("x has no rows");
  if (y != nullptr && y->n_rows != x.n_rows) {
    reject("x has {} rows, but y has {}{}", x.n_rows, y->n_rows,
           y->n_rows == x.columns.size() ? "; are x's rows and columns swapped?" : "");
  }
  TrainingSet set;
  set.x = x;
  set.weights = x.row_weights();
  set.schema = Schema::of(x, set.weights);
  set.outputs =
      y == nullptr ? real_or_synthetic() : Outputs::of(params.has_classes(), *y, set.weights);
  complete(set, params, y, call);
  warn_of_lookalike_levels(x, "x", call);
  if (y != nullptr) warn_of_lookalike_levels(*y, "y", call);
  return set;
}

TrainingSet TrainingSet::recall(const Forest &forest, const Table &x, const Table *y, Call &call) {
  check_suits_task(forest.params.task, x, y);
  if (forest.fingerprint == Forest::kMixedRows) {
    reject(
        "the model was merged from forests with different training rows or sampling, so it has no "
        "one set of out-of-bag rows");
  }
  TrainingSet set;
  set.schema = forest.schema;
  set.outputs = forest.outputs;
  set.x = forest.schema.match(x, UnseenLevels::Error, call);
  set.weights = x.row_weights();
  if (x.n_rows > 0) complete(set, forest.params, y, call);
  if (set.fingerprint(call) != forest.fingerprint) {
    reject(
        "these are not the rows that the model was fitted on; out-of-bag results need the same x, "
        "y, weights and groups, with the rows in the same order");
  }
  return set;
}

}  // namespace rforest
