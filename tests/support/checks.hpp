#pragma once

#include <boost/test/unit_test.hpp>
#include <functional>
#include <string>

#include "support/frame.hpp"

namespace rforest::test {

// Each of these is for BOOST_TEST, and says what differs.
using Verdict = boost::test_tools::assertion_result;

Verdict mentions(const std::string &text, const Texts &parts);

// `action` throws a Failure with this code, whose message has every one of `parts`.
Verdict fails(const std::function<void()> &action, int32_t code, const Texts &parts);

// Equal within `tolerance` times the larger of 1 and the expected size. NaN equals NaN.
Verdict near(const Numbers &actual, const Numbers &expected, double tolerance = 1e-12);
Verdict near(double actual, double expected, double tolerance = 1e-12);

}  // namespace rforest::test

// CHECK_FAILS(ask(rf_oob, model), RF_NOT_FITTED, "not fitted", "load")
#define CHECK_FAILS(expression, code, ...) \
  BOOST_CHECK(::rforest::test::fails([&] { expression; }, code, {__VA_ARGS__}))
