#include "train/kernels/cut_twig.hpp"

#include "random_node.hpp"
#include "support/inside.hpp"

namespace rforest::test {
BOOST_AUTO_TEST_SUITE(twig_cuts)

constexpr int32_t kGapKey = 70'000;

bool has(RowSet set, size_t row) { return (set >> row & 1) != 0; }

// No two rows have the same outputs, and every feature is drawn.
struct RandomTwig {
  RandomTwig(Dice &dice, uint32_t n_rows) : root(dice, n_rows), keys(1 + dice.below(9)) {
    root.sums.least_rows = root.sums.least_weight = 1;
    for (auto &feature : keys) {
      const size_t n_keys = dice.chance(0.5) ? 3 : 65'536;
      const double gap_share = dice.chance(0.5) ? 0.3 : 0;
      for (int32_t &key : feature) {
        key = dice.chance(gap_share) ? kGapKey : static_cast<int32_t>(dice.below(n_keys));
      }
    }
    for (const Channel &target : root.sums.targets) {
      channels.push_back({(1U << target.end) - (1U << target.begin), {}});
      std::copy_n(target.amounts, kTwigRows, channels.back().amounts.begin());
    }
    outputs.resize(root.sums.n_outputs);
    std::iota(outputs.back().begin(), outputs.back().end(), 0);
    sums = {keys,
            gap_keys.data(),
            0,
            keys.size(),
            {},
            channels,
            outputs,
            root.sums.targets_make_weight,
            root.sums.entropy};
    std::copy_n(root.sums.weight.amounts, kTwigRows, sums.weights.begin());
  }

  RowSet right_of(RowSet node, size_t feature, int32_t cut, bool gaps_left) const {
    RowSet right = 0;
    for (size_t row = 0; row < kTwigRows; ++row) {
      const int32_t key = keys[feature][row];
      if (key == kGapKey ? !gaps_left : key > cut) right |= 1U << row;
    }
    return node & right;
  }

  double score(RowSet node, RowSet right) const {
    return root.plain_score([&](size_t row) { return has(node & ~right, row); },
                            [&](size_t row) { return has(right, row); });
  }

  // -inf if no feature varies.
  double best_score(RowSet node) const {
    double best = -kEndless;
    for (size_t feature = 0; feature < keys.size(); ++feature) {
      for (const int32_t cut : keys[feature]) {
        best = std::max({best, score(node, right_of(node, feature, cut, true)),
                         score(node, right_of(node, feature, cut, false))});
      }
    }
    return best;
  }

  static double sum(RowSet rows, const ByTwigRow<int32_t> &amounts) {
    double total = 0;
    for (size_t row = 0; row < kTwigRows; ++row) total += has(rows, row) ? amounts[row] : 0;
    return total;
  }

  double uncut_score(RowSet node) const {
    double total = 0;
    for (const TwigChannel &channel : channels) {
      total += root.term(sum(node & channel.rows, channel.amounts), sum(node, sums.weights));
    }
    return total;
  }

  std::optional<TwigCut> cut(RowSet node) const {
    Random random(1);
    return cut_twig(sums, node, random);
  }

  RandomNode root;
  std::vector<ByTwigRow<int32_t>> keys;
  Ints gap_keys = Ints(keys.size(), kGapKey);
  std::vector<TwigChannel> channels;
  std::vector<ByTwigRow<double>> outputs;
  TwigSums sums{};
};

void check_describes_its_sides(const RandomTwig &twig, RowSet node, const TwigCut &cut) {
  const auto [below, above] = cut.between;
  BOOST_TEST(twig.right_of(node, cut.feature, below, cut.missing_left) == cut.right);
  BOOST_TEST(twig.right_of(node, cut.feature, above - 1, cut.missing_left) == cut.right);
  BOOST_TEST(twig.right_of(node, cut.feature, below - 1, cut.missing_left) != cut.right);
  if (twig.right_of(node, cut.feature, kGapKey, false) != 0) return;
  BOOST_TEST(twig.right_of(node, cut.feature, above, cut.missing_left) != cut.right);
  BOOST_TEST(cut.missing_left == (RandomTwig::sum(node & ~cut.right, twig.sums.weights) >=
                                  RandomTwig::sum(cut.right, twig.sums.weights)));
}

BOOST_AUTO_TEST_CASE(any_set_of_rows_gets_its_best_cut_on_every_target) {
  for (uint32_t seed = 0; seed < 1500; ++seed) {
    BOOST_TEST_INFO_SCOPE("seed " << seed);
    Dice dice(seed);
    const uint32_t n_rows = 2 + seed % (kTwigRows - 1);
    const RandomTwig twig(dice, n_rows);
    const auto node = static_cast<RowSet>(dice.below(1U << n_rows) | 1U << (n_rows - 1) | 1);
    const double best = twig.best_score(node);
    const auto cut = twig.cut(node);
    if (cut) {
      BOOST_CHECK(twig.root.same_score(twig.score(node, cut->right), best, 3e-5));
      check_describes_its_sides(twig, node, *cut);
    } else {
      BOOST_TEST(best <= twig.uncut_score(node) + 1e-4 * std::abs(twig.uncut_score(node)));
    }
    const auto summary = [](const std::optional<TwigCut> &found) {
      const TwigCut c = found.value_or(TwigCut{});
      return std::tuple(c.right, c.feature, c.missing_left, c.between.least, c.between.greatest);
    };
    on_every_target([&] { BOOST_CHECK(summary(twig.cut(node)) == summary(cut)); });
  }
}

BOOST_AUTO_TEST_CASE(a_pure_node_and_one_with_a_single_coarse_key_get_no_cut) {
  Dice dice(1);
  RandomTwig twig(dice, 4);
  twig.keys.assign({{5, 5, 6, 6}, {1, 2, 3, 4}});
  twig.gap_keys.assign(2, kGapKey);
  twig.sums.keys = twig.keys;
  twig.sums.gap_keys = twig.gap_keys.data();
  BOOST_TEST(twig.cut(0b0011).has_value());
  twig.sums.n_coarse = 1;
  BOOST_TEST(!twig.cut(0b0011).has_value());
  BOOST_TEST(twig.cut(0b0101).has_value());
  twig.outputs.back()[2] = twig.outputs.back()[0];
  BOOST_TEST(!twig.cut(0b0101).has_value());
}

BOOST_AUTO_TEST_CASE(a_small_step_beside_a_huge_one_is_still_found) {
  Dice dice(1);
  const Frame x{{{"noise", dice.uniforms(kTwigRows)},
                 {"small", tabulate(kTwigRows, [](size_t row) { return row % 2; })},
                 {"huge", tabulate(kTwigRows, [](size_t row) { return row / 8; })}}};
  const auto value = [&](size_t row) { return 1e9 * x["huge"][row] + x["small"][row]; };
  const Model model =
      fitted("regression", x, Frame{{{"y", tabulate(kTwigRows, value)}}},
             {{"n_estimators", "5"}, {"bootstrap", "false"}, {"max_features", "all"}});
  for (const Tree &tree : inside(model).trees) BOOST_TEST(tree.n_leaves() == 4U);
}

BOOST_AUTO_TEST_CASE(light_rows_beside_a_heavy_one_are_still_cut_well) {
  Frame x = frame_of({"a", {1, 2, 3, 4, 5, 6, 7, 8}});
  x.weights = {1e8, 1, 1, 1, 1, 1, 1, 1};
  const Frame y = frame_of({"y", {1, 0, 0, 0, 1, 1, 1, 1}});
  const Model model =
      fitted("classification", x, y,
             {{"bootstrap", "false"}, {"max_depth", "2"}, {"criterion", "entropy"}});
  BOOST_TEST(ask(rf_predict, model, x, nullptr) == y);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace rforest::test
