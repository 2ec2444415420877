#include "train/kernels/cut.hpp"

#include "random_node.hpp"

namespace rforest::test {
BOOST_AUTO_TEST_SUITE(cuts)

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
