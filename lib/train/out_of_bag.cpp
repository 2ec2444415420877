#include "train/out_of_bag.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

#include "predict/conformity.hpp"
#include "predict/figures.hpp"
#include "runtime/parallel.hpp"

namespace rforest {
namespace {

// A weighted mean in the making.
struct Mean {
  double sum = 0;
  double weight = 0;

  void add(const Mean &other) {
    sum += other.sum;
    weight += other.weight;
  }
  double value() const { return weight > 0 ? sum / weight : kMissing; }
};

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

// Counts votes as a Ballot does, but under weighted voting a tree's accuracy leaves out the row
// that it votes on, whose own class would otherwise favour the trees that get it right.
class OutOfBagBallot {
 public:
  OutOfBagBallot(const Ballot &ballot, const TrainingSet &set, std::span<const LeftOut> bags,
                 Call &call)
      : ballot_(ballot), set_(set), weights_(relative_weights(set.weights)) {
    if (ballot.voting() != Voting::Weighted) return;
    left_out_.resize(bags.size());
    parallel_for(call, "weighing", bags.size(), [&](size_t t, size_t) {
      for (const uint32_t row : set.present) left_out_[t] += bags[t].has(row) ? weights_[row] : 0;
    });
  }

  // `tallies` has one for each row of the set.
  void count(const Arrivals &arrivals, size_t first_row, double *tallies) const {
    tallies += first_row * ballot_.tally_size();
    if (left_out_.empty()) return ballot_.count(arrivals, tallies);
    const Forest &forest = ballot_.forest();
    const double accuracy = forest.out_of_bag_results().tree_accuracy[arrivals.tree];
    const double all = left_out_[arrivals.tree];
    for (size_t i = 0; i < arrivals.rows.size(); ++i) {
      const Arrivals one{arrivals.tree, arrivals.rows.subspan(i, 1), &arrivals.nodes[i]};
      const auto [hits, weight] = this->hits(one, first_row);
      const auto n_outputs = static_cast<double>(set_.y.size());
      const double others = all - weight / n_outputs;
      const double say =
          others > all * 0x1p-30 ? (accuracy * all - hits / n_outputs) / others : 0.5;
      ballot_.count(one, say > 0x1p-30 ? say : 0, tallies);
    }
  }

  // The weight of the outputs that a tree alone gets right, and of all.
  Mean hits(const Arrivals &arrivals, size_t first_row) const {
    const Tree &tree = ballot_.forest().trees[arrivals.tree];
    Mean hits;
    for (size_t i = 0; i < arrivals.rows.size(); ++i) {
      const size_t row = first_row + arrivals.rows[i];
      for_each_top_class(set_.outputs, tree, tree.leaf_at(arrivals.nodes[i]),
                         [&](size_t o, size_t k) {
                           const bool hit = set_.y[o][row] == static_cast<int32_t>(k);
                           hits.add({weights_[row] * static_cast<int>(hit), weights_[row]});
                         });
    }
    return hits;
  }

  std::span<const double> weights() const { return weights_; }

 private:
  const Ballot &ballot_;
  const TrainingSet &set_;
  std::vector<double> weights_;
  std::vector<double> left_out_;  // the weight of each tree's rows; empty unless voting is weighted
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

LeftOut::LeftOut(const Bag &bag) : words_(round_up(bag.size(), kWalkSize) / 64) {
  for (size_t first = 0; first < bag.size(); first += 64) {
    std::array<uint8_t, 64> flags{};
    const auto counts = std::span(bag).subspan(first, std::min<size_t>(64, bag.size() - first));
    std::ranges::transform(counts, flags.begin(), std::logical_not());
    // The product gathers the low bits of eight bytes into its top byte.
    uint64_t word = 0;
    for (const uint64_t eight : std::bit_cast<std::array<uint64_t, 8>>(flags)) {
      word = word >> 8 | (eight * 0x0102'0408'1020'4080 & uint64_t{0xFF} << 56);
    }
    words_[first / 64] = word;
  }
}

std::span<const uint32_t> LeftOut::list(size_t first_row, size_t origin, uint32_t *rows) const {
  size_t count = 0;
  for (size_t row = first_row; row < first_row + kWalkSize; row += 64) {
    for (uint64_t word = words_[row / 64]; word != 0; word &= word - 1) {
      rows[count++] = static_cast<uint32_t>(row - origin + std::countr_zero(word));
    }
  }
  return {rows, count};
}

std::vector<LeftOut> redraw_bags(const Forest &forest, const TrainingSet &set, Call &call) {
  const Sampler sampler(set, forest.params, call);
  std::vector<LeftOut> bags(forest.trees.size());
  PerWorker<Bag> counts(call);
  parallel_for(call, "drawing bags", bags.size(), [&](size_t t, size_t worker) {
    sampler.draw(forest.trees[t].seed(), counts.get(worker));
    bags[t] = LeftOut(counts.get(worker));
  });
  return bags;
}

void walk_out_of_bag(const Forest &forest, const TrainingSet &set, std::span<const LeftOut> bags,
                     Call &call,
                     const std::function<void(const Arrivals &arrivals, size_t first_row)> &visit) {
  for_each_block(
      forest, set.x, call, "out of bag", [&](const KeyBlock &block, size_t origin, size_t) {
        const size_t n_stretches = ceil_div(block.n_rows(), kWalkSize);
        std::vector<uint32_t> rows(block.n_rows());
        std::vector<uint32_t> nodes(block.n_rows());
        std::vector<size_t> starts(n_stretches + 1);
        for (size_t t = 0; t < forest.trees.size(); ++t) {
          call.poll();
          for (size_t i = 0; i < n_stretches; ++i) {
            starts[i + 1] =
                starts[i] + bags[t].list(origin + i * kWalkSize, origin, &rows[starts[i]]).size();
          }
          const size_t n_rows = starts.back();
          for (size_t first = 0; first < n_rows; first += kWalkSize) {
            prefetch_next(forest.trees, t, first, n_rows);
            walk_rows(forest.trees[t], block, {&rows[first], std::min(kWalkSize, n_rows - first)},
                      &nodes[first]);
          }
          for (size_t i = 0; i < n_stretches; ++i) {
            if (starts[i] == starts[i + 1]) continue;
            visit({t, {&rows[starts[i]], starts[i + 1] - starts[i]}, &nodes[starts[i]]}, origin);
          }
        }
      });
}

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
