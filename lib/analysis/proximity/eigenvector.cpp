// The only file that includes Spectra and Eigen, which are slow to compile.
#include "analysis/proximity/eigenvector.hpp"

// Vector code would make the order of sums depend on the CPU that the library was built for.
#define EIGEN_DONT_VECTORIZE
#include <Spectra/SymEigsSolver.h>

#include <algorithm>

#include "runtime/error.hpp"
#include "runtime/random.hpp"

namespace rforest {
namespace {

// The matrix plus the identity, which has the same eigenvectors. Spectra starts from a product,
// and that of a matrix of rank 1 would leave it nothing to search.
struct Shifted {
  using Scalar = double;

  Eigen::Index rows() const { return static_cast<Eigen::Index>(size); }
  Eigen::Index cols() const { return rows(); }
  void perform_op(const double *in, double *out) const {
    product({in, size}, {out, size});
    for (size_t i = 0; i < size; ++i) out[i] += in[i];
  }

  size_t size;
  const MatrixProduct &product;
};

}  // namespace

std::vector<double> leading_eigenvector(size_t size, const MatrixProduct &product, uint64_t seed) {
  constexpr Eigen::Index kBasisSize = 20;
  constexpr Eigen::Index kMostRestarts = 1000;
  constexpr double kTolerance = 1e-10;

  std::vector<double> vector(size);
  Random random(seed);
  std::ranges::generate(vector, [&] { return random.unit() - 0.5; });

  Shifted matrix{size, product};
  Spectra::SymEigsSolver<Shifted> solver(matrix, 1, std::min(kBasisSize, matrix.rows()));
  solver.init(vector.data());
  if (solver.compute(Spectra::SortRule::LargestAlge, kMostRestarts, kTolerance) == 0) {
    fail(Fault::Internal, "the scaling did not converge; ask for fewer dimensions");
  }
  Eigen::VectorXd::Map(vector.data(), matrix.rows()) = solver.eigenvectors().col(0);
  return vector;
}

}  // namespace rforest
