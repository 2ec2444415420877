// Stekhoven and Bühlmann's missForest.
#include <algorithm>

#include "analysis/imputation/rounds.hpp"
#include "analysis/imputation/tally.hpp"
#include "analysis/imputation/tree_stream.hpp"
#include "runtime/limits.hpp"
#include "runtime/parallel.hpp"
#include "runtime/random.hpp"

namespace rforest {
namespace {

// A column as the y of a forest. Only its donors have a weight.
struct Target {
  Target(const DraftColumn &column, std::span<const double> row_weights)
      : y{row_weights.size()}, weights(row_weights.size()) {
    // Past the limit, the rarest levels are never predicted.
    const size_t n_classes = std::min(column.levels_by_rank().size(), kClassLimit.most);
    std::vector<double> cells(y.n_rows, kMissing);
    for (const uint32_t row : column.donors()) {
      if (column.is_categorical() && column.rank(row) >= n_classes) continue;
      cells[row] = column.is_categorical() ? column.rank(row) : column.score(row);
      weights[row] = row_weights[row];
    }
    const auto classes = std::make_shared<Levels>();
    for (const uint32_t level : column.levels_by_rank().first(n_classes)) {
      classes->push_back(column.field().levels()[level]);
    }
    y.add(column.is_categorical() ? Field{"", Kind::Categorical, classes} : Field{},
          std::move(cells));
  }

  Table y;
  std::vector<double> weights;
};

// The other columns and y. Its names are dropped, as x may have them too.
Table predictors_of(const Draft &draft, size_t target) {
  Table x = draft.view();
  x.columns.erase(x.columns.begin() + static_cast<ptrdiff_t>(target));
  for (const Column &output : draft.y.columns) {
    x.add(output.field().named(""), output.values(x.n_rows));
  }
  return x;
}

size_t count_present(std::span<const double> weights) {
  return weights.size() - static_cast<size_t>(std::ranges::count(weights, 0.0));
}

// Counts that the user chose for the whole table must suit a forest with fewer rows and columns.
Params params_for(const Draft &draft, size_t j, const Params &user_params) {
  Params params = for_other_target(
      user_params, draft.columns[j].is_categorical() ? Task::Classification : Task::Regression);
  params.random_state = Random::derive(user_params.seed(), j);

  Amount &rows = params.max_samples.amount;
  const auto n_rows = static_cast<double>(count_present(draft.weights));
  if (rows.of(n_rows) > n_rows) reject("max_samples is {}, but x has {} rows", rows.value, n_rows);
  if (!rows.is_fraction) rows = {rows.value / n_rows, true};

  const size_t n_columns = draft.columns.size() + draft.y.columns.size();
  if (params.max_features.of(n_columns) == n_columns) {
    params.max_features.rule = MaxFeatures::Rule::All;
  }
  return params;
}

struct Reader {
  void read(const Tree &tree, std::span<const uint32_t> leaf_of_gap, const DraftColumn &column) {
    if (!column.is_categorical()) {
      estimates.means.resize(leaf_of_gap.size());
      std::ranges::transform(leaf_of_gap, estimates.means.begin(),
                             [&](uint32_t leaf) { return tree.leaf_means(leaf).front(); });
      return;
    }
    const auto add = [&](const Vote &vote) { counter.add(vote.share, vote.weight); };
    counter.estimate(leaf_of_gap, tree.n_leaves(), column.levels_by_rank().size(), estimates,
                     [&](uint32_t leaf) { tree.for_each_vote(leaf, add); });
  }

  Estimates estimates;
  ShareCounter counter;
};

void predict_column(Draft &draft, size_t j, const Params &params, Stage &stage, Call &call) {
  DraftColumn &column = draft.columns[j];
  const Target target(column, draft.weights);
  Table x = predictors_of(draft, j);
  x.weights = target.weights.data();

  Table gap_rows{column.gaps().size()};
  for (const Column &predictor : x.columns) {
    call.poll();
    std::vector<double> cells(gap_rows.n_rows);
    std::ranges::transform(column.gaps(), cells.begin(),
                           [&](uint32_t row) { return predictor.at(row); });
    // As plain numbers, so that an unseen level passes.
    gap_rows.add({}, std::move(cells));
  }

  Tally tally(column);
  PerWorker<Reader> readers(call);
  stream_trees(
      params, TrainingSet::prepare(params, x, &target.y, call), gap_rows, call,
      [&](const Tree &tree, std::span<const uint32_t> leaves, size_t worker) {
        readers.get(worker).read(tree, leaves, column);
      },
      [&](size_t worker) {
        tally.add(readers.get(worker).estimates);
        stage.advance();
      });
  column.fill(tally.scores());
}

}  // namespace

void fill_by_prediction(Draft &draft, const Params &params, Stage &stage, Call &call) {
  // The fullest columns go first, so that the others are predicted from better fills.
  std::vector<size_t> order;
  for (size_t j = 0; j < draft.columns.size(); ++j) {
    if (draft.columns[j].is_open()) {
      order.push_back(j);
    } else {
      for (size_t t = 0; t < params.n_estimators; ++t) stage.advance();
    }
  }
  std::ranges::stable_sort(order, std::greater(),
                           [&](size_t j) { return draft.columns[j].donors().size(); });
  for (const size_t j : order) predict_column(draft, j, params_for(draft, j, params), stage, call);
}

}  // namespace rforest
