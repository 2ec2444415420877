#pragma once

#include <cstddef>
#include <vector>

namespace rforest {

// A Gauss-Legendre rule on [0, 1]. With n points it is exact for polynomials of degree below 2n.
struct Quadrature {
  explicit Quadrature(size_t n_points);

  size_t size() const { return points.size(); }

  std::vector<double> points;
  std::vector<double> weights;
};

}  // namespace rforest
