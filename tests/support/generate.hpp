// Seeded data, the same on every platform.
#pragma once

#include "runtime/random.hpp"
#include "support/frame.hpp"

namespace rforest::test {

// value_of(0), value_of(1)...
template <class ValueOf>
Numbers tabulate(size_t count, const ValueOf &value_of) {
  Numbers values(count);
  for (size_t i = 0; i < count; ++i) values[i] = static_cast<double>(value_of(i));
  return values;
}

class Dice : public Random {
 public:
  using Random::Random;

  bool chance(double share) { return unit() < share; }
  double normal();
  // Not NaN. Often extreme, or next to a float or to another such number.
  double awkward();
  Numbers uniforms(size_t count);                // in [0, 1)
  Numbers integers(size_t count, size_t bound);  // in [0, bound)
  Frame table(size_t n_rows, size_t n_columns);  // uniform columns "x0", "x1"...
  Frame with_gaps(Frame frame, double share);
};

struct Problem {
  Frame x;
  Frame y;
};

// Uniform x. The one output, "y", depends on x0 and x1 and on a little noise.
Problem regression_problem(size_t n_rows, size_t n_columns = 4, uint64_t seed = 1);
// The same, cut into classes "c0", "c1"... of equal size.
Problem classification_problem(size_t n_rows, size_t n_columns = 4, size_t n_classes = 2,
                               uint64_t seed = 1);
// x has "x0", "x1", "count" (few values), "colour" (categorical) and "size" (ordered), all with
// gaps. y has outputs "y0", "y1"...: numbers if n_classes is 0, otherwise classes.
Problem mixed_problem(size_t n_rows, size_t n_classes, size_t n_outputs = 1, uint64_t seed = 1);

}  // namespace rforest::test
