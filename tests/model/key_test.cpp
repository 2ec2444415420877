#include "model/key.hpp"

#include "runtime/limits.hpp"
#include "support/support.hpp"

namespace rforest::test {
BOOST_AUTO_TEST_SUITE(float_keys)

BOOST_AUTO_TEST_CASE(keys_compare_as_doubles_do_with_a_float_threshold) {
  Dice dice(1);
  for (int i = 0; i < 100'000; ++i) {
    const double x = dice.awkward();
    const double threshold = static_cast<float>(dice.awkward());
    BOOST_REQUIRE_MESSAGE((key_of(x) <= key_of(threshold)) == (x <= threshold),
                          x << " and " << threshold);
    BOOST_REQUIRE(float_of(key_of(threshold)) == threshold);
  }
}

BOOST_AUTO_TEST_CASE(gaps_and_levels_lie_below_every_number) {
  BOOST_TEST(key_of(kGap) == kMissingKey);
  BOOST_TEST(key_of(-kGap) == kMissingKey);
  BOOST_TEST(key_of(-kEndless) > kLevelLimit.most);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace rforest::test
