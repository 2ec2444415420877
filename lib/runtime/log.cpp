#include "runtime/log.hpp"

#include <cmath>

#include "runtime/log-inl.hpp"

namespace rforest {

double portable_log(double x) {
  namespace hn = hwy::HWY_NAMESPACE;
  if (std::isnan(x)) return x;
  if (x < std::numeric_limits<double>::min()) return -std::numeric_limits<double>::infinity();
  const hn::CappedTag<double, 1> d;
  return hn::GetLane(HWY_NAMESPACE::log_lanes(d, hn::Set(d, x)));
}

}  // namespace rforest
