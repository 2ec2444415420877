#include "train/out_of_bag.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <vector>

#include "predict/conformity.hpp"
#include "predict/figures.hpp"
#include "runtime/parallel.hpp"
#include "train/out_of_bag_ballot.hpp"

namespace rforest {
namespace {

// Means by tree, each kept apart for every stretch of rows so that threads change no sum.
class MeansByTree {
 public:
  MeansByTree(size_t n_trees, size_t n_rows)
      : n_trees_(n_trees), parts_(ceil_div(n_rows, kWalkSize) * n_trees) {}

  Mean &part(const Arrivals &arrivals, size_t first_row) {
    return parts_[(first_row + arrivals.rows.front()) / kWalkSize * n_trees_ + arrivals.tree];
  }
  std::vector<Mean> totals() const {
    std::vector<Mean> totals(n_trees_);
    for (size_t first = 0; first < parts_.size(); first += n_trees_) {
      for (size_t t = 0; t < n_trees_; ++t) totals[t].add(parts_[first + t]);
    }
    return totals;
  }

 private:
  size_t n_trees_;
  std::vector<Mean> parts_;
};

// Counts the votes, and follows the forest's error and each tree's accuracy as it goes.
class Scorecard {
 public:
  Scorecard(const Ballot &ballot, const TrainingSet &set, std::span<const LeftOut> bags, Call &call)
      : ballot_(ballot),
        counter_(ballot, set, bags, call),
        forest_(ballot.forest()),
        set_(set),
        weights_(counter_.weights()),
        tallies_(set.n_rows() * ballot.tally_size()),
        verdicts_(set.y.size(), std::vector<double>(set.n_rows(), kMissing)),
        error_changes_(set.y.size(), {forest_.trees.size(), set.n_rows()}),
        hits_(forest_.trees.size(), set.outputs.has_classes() ? set.n_rows() : 0),
        spreads_(forest_, set.outputs.has_classes() ? 0 : set.n_rows()) {}

  void count(const Arrivals &arrivals, size_t first_row) {
    counter_.count(arrivals, first_row, tallies_.data());
    if (set_.outputs.has_classes()) {
      hits_.part(arrivals, first_row) = counter_.hits(arrivals, first_row);
    } else {
      spreads_.count(arrivals, first_row);
    }
    for (size_t o = 0; o < set_.y.size(); ++o) {
      error_changes_[o].part(arrivals, first_row) = revise_verdicts(arrivals, first_row, o);
    }
  }

  // Nothing if no row with a weight was left out.
  std::optional<OutOfBag> results(Call &call) const {
    const size_t tally_size = ballot_.tally_size();
    const auto has_votes = [&](size_t row) { return tallies_[(row + 1) * tally_size - 1] > 0; };
    if (std::ranges::none_of(set_.present, has_votes)) return std::nullopt;

    OutOfBag results{std::vector<OutOfBag::PerOutput>(set_.y.size()), {}};
    parallel_for(call, "scoring", set_.y.size(), [&](size_t o, size_t) {
      auto &output = results.outputs[o] = assess(ballot_, tallies_, o, set_.y[o], set_.weights);
      output.calibration =
          calibrate(ballot_, tallies_, spreads_, o, set_.y[o], weights_, set_.groups);
      Mean error;
      for (const Mean &change : error_changes_[o].totals()) {
        error.add(change);
        output.curve.push_back(std::max(error.value(), 0.0));
      }
      output.curve.back() = output.figures.error;  // the same but for rounding
    });
    if (set_.outputs.has_classes()) results.tree_accuracy = tree_accuracy();
    return results;
  }

 private:
  // Returns the change in the error's sum and weight.
  Mean revise_verdicts(const Arrivals &arrivals, size_t first_row, size_t output) {
    const Tree &tree = forest_.trees[arrivals.tree];
    const bool has_classes = set_.outputs.has_classes();
    Mean change;
    for (size_t i = 0; i < arrivals.rows.size(); ++i) {
      const size_t row = first_row + arrivals.rows[i];
      const uint32_t leaf = tree.leaf_at(arrivals.nodes[i]);
      double &verdict = verdicts_[output][row];
      const bool is_whole_vote = has_classes && tree.is_pure(leaf);
      if (is_whole_vote && tree.pure_share(leaf) == verdict) continue;

      const auto add_error = [&](double weight) {
        if (std::isnan(verdict)) return;
        change.add({weight * loss(has_classes, verdict, set_.y[output][row]), weight});
      };
      add_error(-weights_[row]);
      const double *tally = &tallies_[row * ballot_.tally_size()];
      verdict = is_whole_vote ? ballot_.verdict_after(tally, verdict, tree.pure_share(leaf))
                              : ballot_.verdict(tally, output);
      add_error(weights_[row]);
    }
    return change;
  }

  // A tree that left no row out counts as an average one.
  std::vector<double> tree_accuracy() const {
    const std::vector<Mean> by_tree = hits_.totals();
    Mean overall;
    for (const Mean &hits : by_tree) overall.add(hits);
    std::vector<double> accuracy;
    for (const Mean &hits : by_tree) accuracy.push_back((hits.weight > 0 ? hits : overall).value());
    return accuracy;
  }

  const Ballot &ballot_;
  OutOfBagBallot counter_;
  const Forest &forest_;
  const TrainingSet &set_;
  std::span<const double> weights_;
  std::vector<double> tallies_;
  std::vector<std::vector<double>> verdicts_;  // by output
  std::vector<MeansByTree> error_changes_;     // by output
  MeansByTree hits_;
  Spreads spreads_;
};

}  // namespace

void add_out_of_bag(Forest &forest, const TrainingSet &set, std::span<const LeftOut> bags,
                    Call &call) {
  const auto results_under = [&](const Params &params) {
    const Ballot ballot(forest, params);
    Scorecard card(ballot, set, bags, call);
    walk_out_of_bag(forest, set, bags, call, [&](const Arrivals &arrivals, size_t first_row) {
      card.count(arrivals, first_row);
    });
    auto results = card.results(call);
    if (results) results->voting = params.voting;
    return results;
  };
  if (forest.params.voting == Voting::Weighted) {
    // The trees' weights come from a first pass without them.
    forest.out_of_bag = results_under(Params(forest.params.task));
    // Trees that are always wrong have no votes to count.
    if (auto weighted = results_under(forest.params)) forest.out_of_bag = std::move(weighted);
  } else {
    forest.out_of_bag = results_under(forest.params);
  }
}

Table predict_out_of_bag(const Ballot &ballot, Answer answer, const Table &x, const Table *y,
                         Call &call) {
  const Forest &forest = ballot.forest();
  const std::vector<Field> fields = answer_fields(forest.outputs, answer);
  const TrainingSet set = TrainingSet::recall(forest, x, y, call);
  std::vector<double> tallies(set.n_rows() * ballot.tally_size());
  const std::vector<LeftOut> bags = redraw_bags(forest, set, call);
  const OutOfBagBallot counter(ballot, set, bags, call);
  walk_out_of_bag(forest, set, bags, call, [&](const Arrivals &arrivals, size_t first_row) {
    counter.count(arrivals, first_row, tallies.data());
  });
  std::vector<double> cells(x.n_rows * fields.size());
  write_answers(ballot, answer, tallies.data(), x.n_rows, cells.data());
  return Table::of_rows(fields, std::move(cells));
}

}  // namespace rforest
