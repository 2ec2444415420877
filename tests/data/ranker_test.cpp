#include "data/ranker.hpp"

#include <set>

#include "support/support.hpp"
#include "train/feature_keys.hpp"

namespace rforest::test {
BOOST_AUTO_TEST_SUITE(ranking)

double value_of_kind(size_t kind, Dice &dice) {
  const double whole = static_cast<double>(dice.below(12)) - 6;
  // Runs of neighbouring doubles differ only in the bits that the sort borrows.
  const double close = 1 + 0x1p-52 * static_cast<int>(dice.below(9000));
  const std::array kinds{dice.chance(0.5) ? dice.awkward() : close,
                         double{static_cast<float>(dice.normal())}, whole,
                         dice.chance(0.01) ? dice.awkward() : whole, 0x1p52 + whole};
  return kinds[kind % kinds.size()];
}

BOOST_AUTO_TEST_CASE(ranks_count_the_distinct_values_below) {
  Ranker ranker;
  Dice dice(1);
  for (const size_t size : {1, 2, 3, 16, 17, 64, 129, 160, 161, 1000, 4097}) {
    for (size_t kind = 0; kind < 15; ++kind) {
      const double gap_share = std::array{0.0, 0.2, 1.0}[kind % 3];
      const Numbers values = tabulate(
          size, [&](size_t) { return dice.chance(gap_share) ? kGap : value_of_kind(kind, dice); });
      std::set<double> set;
      std::ranges::copy_if(values, std::inserter(set, set.end()),
                           [](double value) { return !std::isnan(value); });
      const Numbers distinct(set.begin(), set.end());
      const Numbers expected = tabulate(size, [&](size_t i) {
        if (std::isnan(values[i])) return std::ssize(distinct);
        return std::ranges::lower_bound(distinct, values[i]) - distinct.begin();
      });
      on_every_target([&] {
        std::vector<int32_t> ranks(size);
        BOOST_CHECK(std::ranges::equal(ranker.rank(values, ranks.data()), distinct));
        BOOST_CHECK(std::ranges::equal(ranks, expected));
      });
    }
  }
}

BOOST_AUTO_TEST_CASE(a_threshold_separates_any_two_doubles) {
  Dice dice(1);
  for (int i = 0; i < 50'000; ++i) {
    const auto [below, above] = std::minmax({dice.awkward(), dice.awkward()});
    if (below == above) continue;
    const double threshold = threshold_between(below, above);
    BOOST_REQUIRE_MESSAGE(below <= threshold && threshold < above, below << " and " << above);
  }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace rforest::test
