#include "runtime/log.hpp"

#include "support/support.hpp"

namespace rforest::test {
BOOST_AUTO_TEST_SUITE(logarithm)

BOOST_AUTO_TEST_CASE(agrees_with_libm_to_a_few_units_in_the_last_place) {
  Dice dice(1);
  for (int i = 0; i < 20'000; ++i) {
    const int exponent = i % 2 == 0 ? 0 : static_cast<int>(dice.below(2040)) - 1020;
    const double x = std::ldexp(0.5 + dice.unit(), exponent);
    BOOST_REQUIRE(near(portable_log(x) / std::log(x), 1, 1e-15));
  }
}

BOOST_AUTO_TEST_CASE(is_exact_at_the_ends_of_a_probability) {
  BOOST_TEST(portable_log(1) == 0);
  BOOST_TEST(portable_log(0) == -kEndless);
  BOOST_TEST(std::isnan(portable_log(kGap)));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace rforest::test
