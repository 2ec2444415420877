#include "analysis/explanation/quadrature.hpp"

#include <numbers>
#include <utility>

namespace rforest {
namespace {

// For angles up to pi. The last bit of std::cos depends on the CPU.
double portable_cos(double angle) {
  double sum = 1;
  for (int k = 30; k > 0; k -= 2) sum = 1 - sum * angle * angle / (k * (k - 1));
  return sum;
}

// The value and slope at x of the Legendre polynomial of this degree.
std::pair<double, double> legendre(size_t degree, double x) {
  double value = 1;
  double previous = 0;
  for (size_t i = 0; i < degree; ++i) {
    const auto k = static_cast<double>(i);
    previous = std::exchange(value, ((2 * k + 1) * x * value - k * previous) / (k + 1));
  }
  return {value, static_cast<double>(degree) * (x * value - previous) / (x * x - 1)};
}

}  // namespace

// The points are the polynomial's roots, which Newton's method finds from a close guess.
Quadrature::Quadrature(size_t n_points) {
  constexpr int kNewtonSteps = 6;
  for (size_t i = 0; i < n_points; ++i) {
    double x = portable_cos(std::numbers::pi * (static_cast<double>(i) + 0.75) /
                            (static_cast<double>(n_points) + 0.5));
    for (int step = 0; step < kNewtonSteps; ++step) {
      const auto [value, slope] = legendre(n_points, x);
      x -= value / slope;
    }
    const double slope = legendre(n_points, x).second;
    points.push_back((1 - x) / 2);
    weights.push_back(1 / ((1 - x * x) * slope * slope));
  }
}

}  // namespace rforest
