#pragma once

#include "support/support.hpp"
#include "train/kernels/cut.hpp"

namespace rforest::test {

using Ints = std::vector<int32_t>;

// Kernels may read past the end, but what lies there must not matter.
inline Ints padded(const Numbers &values, Dice &dice) {
  Ints items(values.begin(), values.end());
  for (size_t i = 0; i < kVectorSlack; ++i) items.push_back(static_cast<int32_t>(dice.below(999)));
  return items;
}

// A node of one of the three shapes: runs of classes, several outputs of classes, or numbers.
class RandomNode {
 public:
  RandomNode(Dice &dice, uint32_t n_rows) : ones_(padded(Numbers(n_rows, 1), dice)) {
    const size_t heaviest = dice.chance(0.5) ? 3 : (size_t{1} << 30) / n_rows;
    const Numbers weights = tabulate(n_rows, [&](size_t) { return 1 + dice.below(heaviest); });
    sums.weight = channel(weights, 0, n_rows, dice);
    const size_t shape = dice.below(3);
    sums.targets_make_weight = shape == 0;
    sums.entropy = shape != 2 && dice.chance(0.5);
    sums.n_outputs = shape == 0 ? 1 : 2;

    const size_t longest_run = dice.chance(0.5) ? n_rows : n_rows / 20 + 1;
    for (uint32_t begin = 0, end = 0; shape == 0 && begin < n_rows; begin = end) {
      end = std::min<uint32_t>(begin + 1 + dice.below(longest_run), n_rows);
      targets_.push_back(channel(weights, begin, end, dice));
    }
    for (size_t output = 0; shape != 0 && output < sums.n_outputs; ++output) {
      const Numbers classes = dice.integers(n_rows, 3);
      for (int k = 0; k < (shape == 1 ? 3 : 1); ++k) {
        const auto amount = [&](size_t i) {
          return weights[i] * (shape == 1 ? static_cast<double>(classes[i] == k) : classes[i] - 1);
        };
        targets_.push_back(channel(tabulate(n_rows, amount), 0, n_rows, dice));
      }
    }
    sums.targets = targets_;
    sums.rows = {ones_.data(), 0, n_rows, static_cast<int32_t>(n_rows)};
    if (dice.chance(0.3)) sums.least_rows += static_cast<int32_t>(dice.below(n_rows * 2 / 3));
    if (dice.chance(0.3))
      sums.least_weight += static_cast<int32_t>(dice.below(sums.weight.total / 2));
  }

  // -inf if the cut is not allowed.
  double plain_score(const Ints &keys, int32_t cut) const {
    return plain_score([&](size_t row) { return keys[row] <= cut; },
                       [&](size_t row) { return keys[row] > cut; });
  }

  // Rows on neither side do not count.
  using Side = std::function<bool(size_t row)>;
  double plain_score(const Side &left, const Side &right) const {
    double score = 0;
    for (const Side &has : {left, right}) {
      const auto sum = [&](const Channel &channel) {
        double total = 0;
        for (size_t i = channel.begin; i < channel.end; ++i) {
          if (has(i)) total += channel.amounts[i];
        }
        return total;
      };
      const double weight = sum(sums.weight);
      if (weight < sums.least_weight) return -kEndless;
      if (sum(sums.rows) < sums.least_rows) return -kEndless;
      for (const Channel &target : targets_) score += term(sum(target), weight);
    }
    return score;
  }

  double term(double sum, double weight) const {
    if (!sums.entropy) return sum * sum / weight;
    return sum > 0 ? sum * std::log(sum / weight) : 0;
  }

  // Rounding errors follow the node's weight, not its score.
  Verdict same_score(double actual, double expected, double tolerance) const {
    return near(actual / sums.weight.total, expected / sums.weight.total, tolerance);
  }

  NodeSums sums{};

 private:
  Channel channel(const Numbers &amounts, uint32_t begin, uint32_t end, Dice &dice) {
    const Ints &kept = amounts_.emplace_back(padded(amounts, dice));
    return {kept.data(), begin, end, std::accumulate(&kept[begin], &kept[end], 0)};
  }

  Ints ones_;
  std::vector<Ints> amounts_;
  std::vector<Channel> targets_;
};

}  // namespace rforest::test
