#include "support/checks.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "support/api.hpp"

namespace rforest::test {
namespace {

Verdict refuted(const std::string &reason) {
  Verdict verdict(false);
  verdict.message() << reason;
  return verdict;
}

}  // namespace

Verdict mentions(const std::string &text, const Texts &parts) {
  for (const std::string &part : parts) {
    if (text.find(part) == std::string::npos) {
      return refuted(fmt::format("<{}> does not mention <{}>", text, part));
    }
  }
  return true;
}

Verdict fails(const std::function<void()> &action, int32_t code, const Texts &parts) {
  try {
    action();
  } catch (const Failure &failure) {
    if (failure.code == code) return mentions(failure.what(), parts);
    return refuted(fmt::format("<{}> has code {}, not {}", failure.what(), failure.code, code));
  }
  return refuted("there was no error");
}

Verdict near(const Numbers &actual, const Numbers &expected, double tolerance) {
  if (actual.size() != expected.size()) {
    return refuted(fmt::format("{} values, not {}", actual.size(), expected.size()));
  }
  for (size_t i = 0; i < actual.size(); ++i) {
    const double a = actual[i];
    const double b = expected[i];
    if (a == b || (std::isnan(a) && std::isnan(b))) continue;
    if (std::isfinite(b) && std::abs(a - b) <= tolerance * std::max(1.0, std::abs(b))) continue;
    return refuted(fmt::format("value {} is {}, not {}", i, a, b));
  }
  return true;
}

Verdict near(double actual, double expected, double tolerance) {
  return near(Numbers{actual}, Numbers{expected}, tolerance);
}

}  // namespace rforest::test
