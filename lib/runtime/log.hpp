#pragma once

namespace rforest {

// The natural logarithm of a finite x >= 0, with the same bits on every CPU. NaN stays NaN.
double portable_log(double x);

}  // namespace rforest
