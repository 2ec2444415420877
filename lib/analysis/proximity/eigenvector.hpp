#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

namespace rforest {

// Writes a matrix times `in` to `out`.
using MatrixProduct = std::function<void(std::span<const double> in, std::span<double> out)>;

// A unit eigenvector for the greatest eigenvalue of a symmetric matrix that is positive
// semidefinite and not zero. `size` is at least 2. `seed` picks one where that eigenvalue repeats.
std::vector<double> leading_eigenvector(size_t size, const MatrixProduct &product, uint64_t seed);

}  // namespace rforest
