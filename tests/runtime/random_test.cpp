#include "runtime/random.hpp"

#include <map>

#include "support/support.hpp"

namespace rforest::test {
BOOST_AUTO_TEST_SUITE(random_streams)

// Saved models draw their bags again, so the stream can never change.
BOOST_AUTO_TEST_CASE(the_stream_is_splitmix64) {
  Random random(0);
  BOOST_TEST(random.bits() == 0xE220A8397B1DCDAFU);
  BOOST_TEST(random.bits() == 0x6E789E6AA1B965F4U);
}

BOOST_AUTO_TEST_CASE(a_shuffle_gives_every_order_equally_often) {
  Random random(1);
  std::map<std::string, int> counts;
  for (int i = 0; i < 24'000; ++i) {
    std::string letters = "abcd";
    random.shuffle(std::span(letters));
    ++counts[letters];
  }
  BOOST_TEST(counts.size() == 24U);
  for (const auto &[order, count] : counts) BOOST_TEST(std::abs(count - 1000) < 130);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace rforest::test
