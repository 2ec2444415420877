#include "train/out_of_bag_ballot.hpp"

#include "runtime/parallel.hpp"

namespace rforest {

OutOfBagBallot::OutOfBagBallot(const Ballot &ballot, const TrainingSet &set,
                               std::span<const LeftOut> bags, Call &call)
    : ballot_(ballot), set_(set), weights_(relative_weights(set.weights)) {
  if (ballot.voting() != Voting::Weighted) return;
  left_out_.resize(bags.size());
  parallel_for(call, "weighing", bags.size(), [&](size_t t, size_t) {
    double total = 0;
    for (const uint32_t row : set.present) total += bags[t].has(row) ? weights_[row] : 0;
    left_out_[t] = total;
  });
}

void OutOfBagBallot::count(const Arrivals &arrivals, size_t first_row, double *tallies) const {
  constexpr double kRounding = 0x1p-30;
  constexpr double kUnknownAccuracy = 0.5;  // of a tree that left no other row out

  tallies += first_row * ballot_.tally_size();
  if (left_out_.empty()) return ballot_.count(arrivals, tallies);
  const double all = left_out_[arrivals.tree] * static_cast<double>(set_.y.size());
  const double all_hits = all * ballot_.forest().out_of_bag_results().tree_accuracy[arrivals.tree];
  for (size_t i = 0; i < arrivals.rows.size(); ++i) {
    const Arrivals one{arrivals.tree, arrivals.rows.subspan(i, 1), &arrivals.nodes[i]};
    const Mean own = hits(one, first_row);
    const Mean others{all_hits - own.sum, all - own.weight};
    const double accuracy = others.weight > all * kRounding ? others.value() : kUnknownAccuracy;
    ballot_.count(one, accuracy > kRounding ? accuracy : 0, tallies);
  }
}

Mean OutOfBagBallot::hits(const Arrivals &arrivals, size_t first_row) const {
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

}  // namespace rforest
