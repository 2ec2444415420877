#include "train/alias_table.hpp"

#include "support/support.hpp"

namespace rforest::test {
BOOST_AUTO_TEST_SUITE(alias_table)

BOOST_AUTO_TEST_CASE(draws_follow_the_masses) {
  constexpr int kDraws = 100'000;
  Dice dice(1);
  for (const Numbers &masses :
       {Numbers{3}, Numbers{2, 2, 2}, Numbers{1, 0, 1e-30, 4}, dice.uniforms(50)}) {
    const AliasTable table(masses);
    Numbers counts(masses.size());
    for (int i = 0; i < kDraws; ++i) ++counts[table.draw(dice)];
    for (size_t i = 0; i < masses.size(); ++i) {
      const double expected = kDraws * masses[i] / std::reduce(masses.begin(), masses.end());
      BOOST_TEST(std::abs(counts[i] - expected) <= 4 * std::sqrt(expected));
    }
  }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace rforest::test
