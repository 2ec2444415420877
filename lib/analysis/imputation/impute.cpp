#include "analysis/imputation/impute.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "analysis/imputation/own_terms.hpp"
#include "analysis/imputation/rounds.hpp"
#include "runtime/error.hpp"
#include "runtime/random.hpp"
#include "train/training_set.hpp"

namespace rforest {
namespace {

// Guests may not decide when to stop, and the other rows may settle at once or have no gaps. So
// guests get at least this many rounds.
constexpr size_t kGuestRounds = 3;

// The weighted mean change of the gaps in the last round. NaN where no row with a weight has one.
struct Change {
  double numeric = kMissing;
  double categorical = kMissing;

  bool is_none() const { return !(numeric > 0) && !(categorical > 0); }
  bool fell_from(const Change &earlier) const {
    return numeric < earlier.numeric || categorical < earlier.categorical;
  }
};

Change last_change(const Draft &draft) {
  const auto mean_change = [&](bool of_levels) {
    double sum = 0;
    double weight = 0;
    for (const DraftColumn &column : draft.columns) {
      if (column.field().has_levels() != of_levels) continue;
      for (size_t gap = 0; gap < column.gaps().size(); ++gap) {
        const double row_weight = draft.weights[column.gaps()[gap]];
        sum += row_weight * column.change(gap);
        weight += row_weight;
      }
    }
    return weight > 0 ? sum / weight : kMissing;
  };
  return {mean_change(false), mean_change(true)};
}

// A step is a tree, and prediction grows a forest for each column.
size_t most_steps(const Params &params, const Table &x) {
  const size_t n_forests = params.impute_method == ImputeMethod::Predictive ? x.columns.size() : 1;
  return params.impute_max_iter * n_forests * params.n_estimators;
}

// A lone column has nothing to be filled from but its median or mode.
bool needs_forests(const Draft &draft) {
  return draft.columns.size() + draft.y.columns.size() > 1 &&
         std::ranges::any_of(draft.columns, &DraftColumn::is_open);
}

// As in missForest, a round in which neither change falls is the last, and is taken back unless it
// was also the last allowed.
std::vector<Change> refine(Draft &draft, const Params &params, size_t least_rounds, Stage &stage,
                           Call &call) {
  if (!needs_forests(draft)) return {};
  const bool by_proximity = params.impute_method == ImputeMethod::Proximity;
  if (by_proximity && params.has_classes() && !draft.y.columns.empty()) draft.start_by_class(call);
  const auto fill = by_proximity ? fill_by_proximity : fill_by_prediction;
  std::vector<Change> changes;
  for (size_t round = 1; round <= params.impute_max_iter; ++round) {
    Params own = params;
    own.random_state = Random::derive(stream_seed(params.seed(), Stream::Imputation), round);
    fill(draft, own, stage, call);
    changes.push_back(last_change(draft));
    if (round >= least_rounds && changes.back().is_none()) break;
    if (round > least_rounds && !changes.back().fell_from(changes[round - 2])) {
      if (round < params.impute_max_iter) std::ranges::for_each(draft.columns, &DraftColumn::undo);
      break;
    }
  }
  return changes;
}

Table rounds_table(std::span<const Change> changes) {
  std::vector<double> cells;
  for (size_t i = 0; i < changes.size(); ++i) {
    cells.insert(cells.end(),
                 {static_cast<double>(i + 1), changes[i].numeric, changes[i].categorical});
  }
  const std::array fields{Field{"round"}, Field{"numeric_change"}, Field{"categorical_change"}};
  return Table::of_rows(fields, std::move(cells));
}

// Checks the rows as a fit would, whether or not a forest will be grown on them.
Schema checked_schema(const Params &params, const Table &x, const char *name, const Table *y,
                      Call &call) {
  if (x.columns.empty()) reject("{} has no columns", name);
  if (x.n_rows == 0) reject("{} has no rows", name);
  x.check_can_be_dense("imputation");
  if (y == nullptr) return Schema::of(x, x.row_weights());
  if (y->n_rows != x.n_rows) reject("{} has {} rows, but its y has {}", name, x.n_rows, y->n_rows);
  return TrainingSet::prepare(params, x, y, call).schema;
}

}  // namespace

Params for_other_target(Params params, Task task) {
  const Params usual(task);
  if (params.has_classes() != usual.has_classes()) params.criterion = usual.criterion;
  params.task = task;
  params.sampling = usual.sampling;
  params.max_samples.by_class = usual.max_samples.by_class;
  params.class_weight = usual.class_weight;
  params.monotonic_cst = usual.monotonic_cst;
  params.quantiles = usual.quantiles;
  params.min_impurity_split = usual.min_impurity_split;
  params.min_impurity_decrease = usual.min_impurity_decrease;
  return params;
}

Imputation impute(const Params &params, const Table &x, const Table *y, Call &call) {
  Stage stage(call, "imputing", most_steps(params, x));
  checked_schema(params, x, "x", y, call);
  Draft draft(x, y, nullptr, call);
  // If only rows of weight 0 have gaps, they are guests.
  const Change none = last_change(draft);
  const bool only_guests = std::isnan(none.numeric) && std::isnan(none.categorical);
  const auto changes = refine(draft, params.seeded(), only_guests ? kGuestRounds : 1, stage, call);

  Table filled{x.n_rows};
  for (DraftColumn &column : draft.columns) filled.add(column.field(), column.take_cells());
  stage.finish();
  return {std::move(filled), rounds_table(changes)};
}

Table impute_from(const Params &params, const Table &x, const Table &reference,
                  const Table *reference_y, Call &call) {
  Stage stage(call, "imputing", most_steps(params, reference));
  const Schema schema = checked_schema(params, reference, "reference", reference_y, call);
  x.check_can_be_dense("imputation");
  const Table guests = schema.match({x.n_rows, x.columns}, params.unseen_levels, call);
  // New rows have no y to predict from.
  const bool uses_y = params.impute_method == ImputeMethod::Proximity;
  Draft draft(reference, uses_y ? reference_y : nullptr, &guests, call);

  const auto has_guest_gap = [&](const DraftColumn &column) {
    return !column.gaps().empty() && column.gaps().back() >= reference.n_rows;
  };
  if (std::ranges::any_of(draft.columns, has_guest_gap)) {
    refine(draft, params.seeded(), kGuestRounds, stage, call);
  }
  Table filled = in_own_terms(x, schema, draft.view(), call);
  stage.finish();
  return filled;
}

}  // namespace rforest
