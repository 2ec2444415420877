#include "train/kernels/cut.hpp"

#include "support/support.hpp"

namespace rforest::test {
BOOST_AUTO_TEST_SUITE(cuts)

using Ints = std::vector<int32_t>;

// Kernels may read past the end, but what lies there must not matter.
Ints padded(const Numbers &values, Dice &dice) {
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
    double score = 0;
    for (const bool left : {true, false}) {
      const auto sum = [&](const Channel &channel) {
        double total = 0;
        for (size_t i = channel.begin; i < channel.end; ++i) {
          if ((keys[i] <= cut) == left) total += channel.amounts[i];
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

// Checks `search(cut)` against the best plain score, and that every target finds the same cut.
// `search` returns the keys that it cut, or null.
template <class Search>
void check_search(const RandomNode &node, double best, double tolerance, const Search &search) {
  Cut first;
  const Ints *keys = search(first);
  BOOST_REQUIRE((keys != nullptr) == (best > -kEndless));
  if (keys == nullptr) return;
  BOOST_CHECK(node.same_score(first.score, best, tolerance));
  BOOST_CHECK(node.same_score(node.plain_score(*keys, first.key), best, tolerance));
  on_every_target([&] {
    Cut cut;
    BOOST_CHECK(search(cut) == keys && cut.score == first.score && cut.key == first.key);
    BOOST_CHECK_MESSAGE(search(cut) == nullptr, "an equal score must not replace the best");
  });
}

BOOST_AUTO_TEST_CASE(pairwise_finds_the_best_cut_of_any_feature) {
  for (uint32_t seed = 0; seed < 400; ++seed) {
    BOOST_TEST_INFO_SCOPE("seed " << seed);
    Dice dice(seed);
    const uint32_t n_rows = 2 + seed % (kMostPairwiseRows - 1);
    const RandomNode node(dice, n_rows);
    std::vector<Ints> features(seed % 31 == 0 ? kMostFeaturesAtOnce : 1 + dice.below(9));
    std::vector<const int32_t *> pointers;
    double best = -kEndless;
    for (Ints &keys : features) {
      keys = padded(dice.integers(n_rows, dice.chance(0.5) ? 3 : 65'536), dice);
      pointers.push_back(keys.data());
      for (size_t i = 0; i < n_rows; ++i) best = std::max(best, node.plain_score(keys, keys[i]));
    }
    for (const bool precise : {false, true}) {
      check_search(node, best, precise ? 1e-12 : 3e-5, [&](Cut &cut) {
        const int feature = cut_pairwise(node.sums, pointers, precise, cut);
        return feature < 0 ? nullptr : &features[feature];
      });
    }
  }
}

BOOST_AUTO_TEST_CASE(binned_finds_the_best_cut_between_bins) {
  BinScratch scratch;
  for (uint32_t seed = 0; seed < 150; ++seed) {
    BOOST_TEST_INFO_SCOPE("seed " << seed);
    Dice dice(seed);
    const auto n_rows =
        static_cast<uint32_t>(kMostPairwiseRows + dice.below(seed % 8 == 0 ? 1200 : 200));
    const RandomNode node(dice, n_rows);
    std::vector<Ints> features(seed % 61 == 0 ? kMostFeaturesAtOnce : 1 + dice.below(6));
    std::vector<Binning> binnings;
    double best = -kEndless;
    for (Ints &keys : features) {
      const auto shift = static_cast<int>(dice.below(4));
      const auto span = static_cast<int32_t>(1 + dice.below(dice.chance(0.7) ? 5 : 700 << shift));
      const KeyRange range{5, 5 + span};
      const bool has_gaps = dice.chance(0.5) || span >> shift == 0;
      const auto key = [&](size_t) {
        return has_gaps && dice.chance(0.2) ? 65'535 : range.least + dice.below(span + 1);
      };
      keys = padded(tabulate(n_rows, key), dice);
      binnings.push_back({keys.data(), range, has_gaps, shift});

      if (has_gaps) best = std::max(best, node.plain_score(keys, range.greatest));
      for (int32_t next = range.least + (1 << shift); next <= range.greatest; next += 1 << shift) {
        best = std::max(best, node.plain_score(keys, next - 1));
      }
    }
    for (const bool precise : {false, true}) {
      check_search(node, best, precise ? 1e-12 : 3e-5, [&](Cut &cut) {
        const int feature = cut_binned(node.sums, binnings, precise, scratch, cut);
        return feature < 0 ? nullptr : &features[feature];
      });
    }
  }
}

BOOST_AUTO_TEST_CASE(not_cutting_scores_as_one_side) {
  for (uint64_t seed = 0; seed < 50; ++seed) {
    Dice dice(seed);
    const RandomNode node(dice, 30);
    double score = 0;
    for (const Channel &target : node.sums.targets) {
      score += node.term(target.total, node.sums.weight.total);
    }
    on_every_target([&] { BOOST_CHECK(node.same_score(uncut_score(node.sums), score, 1e-12)); });
  }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace rforest::test
