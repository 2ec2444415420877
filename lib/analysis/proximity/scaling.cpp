// With P the proximities and J the matrix that centres a vector, the coordinates are the leading
// eigenvectors of B = J P J / 2, each times the root of its eigenvalue. P is never formed: in each
// tree, its product with a vector gives every row the sum over its leaf.
//
// Dimensions are found one at a time and subtracted from B. A single Lanczos run would miss the
// repeated eigenvalues that classes of equal size produce.
#include "analysis/proximity/scaling.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include "analysis/proximity/eigenvector.hpp"
#include "analysis/proximity/leaves.hpp"
#include "runtime/parallel.hpp"

namespace rforest {
namespace {

using Vector = std::vector<double>;

constexpr Limit kDimensionLimit{1'000, "dimensions"};

double dot(std::span<const double> a, std::span<const double> b) {
  return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

void centre(std::span<double> values) {
  const double sum = std::accumulate(values.begin(), values.end(), 0.0);
  for (double &value : values) value -= sum / static_cast<double>(values.size());
}

void fix_sign(std::span<double> values) {
  const auto size_of = [](double value) { return std::abs(value); };
  // Mirror images are equally far out but for rounding, which must not decide.
  const double far = size_of(std::ranges::max(values, {}, size_of)) * (1 - 1e-6);
  if (*std::ranges::find_if(values, [&](double value) { return size_of(value) >= far; }) > 0)
    return;
  for (double &value : values) value = 0 - value;  // no -0
}

// B, less the dimensions found so far.
class Remainder {
 public:
  Remainder(const Leaves &leaves, Call &call)
      : leaves_(leaves),
        call_(call),
        parts_(std::min(kMostParts, leaves.n_trees()), Vector(leaves.n_rows())),
        leaf_sums_(call) {
    const auto n_rows = static_cast<double>(leaves.n_rows());
    Vector row_sums(leaves.n_rows());
    multiply_proximities(Vector(leaves.n_rows(), 1), row_sums);
    trace_ = (n_rows - std::accumulate(row_sums.begin(), row_sums.end(), 0.0) / n_rows) / 2;
    negligible_ = 1e-11 * n_rows;
  }

  // The next dimension's coordinates.
  const Vector &take_leading() {
    const size_t n_rows = leaves_.n_rows();
    Vector coordinates(n_rows);
    if (trace_ > negligible_) {
      const Vector unit = leading_eigenvector(
          n_rows, [&](auto in, auto out) { multiply(in, out); }, found_.size());
      // One more product gives rows with the same leaves exactly the same place.
      multiply(unit, coordinates);
      const double eigenvalue = dot(unit, coordinates);
      for (double &value : coordinates) value /= std::sqrt(eigenvalue);
      fix_sign(coordinates);
      trace_ -= eigenvalue;
    }
    return found_.emplace_back(std::move(coordinates));
  }

 private:
  // Trees are summed in a fixed number of parts, so that threads change no sum.
  static constexpr size_t kMostParts = 16;

  void multiply(std::span<const double> in, std::span<double> out) {
    Vector centred(in.begin(), in.end());
    centre(centred);
    multiply_proximities(centred, out);
    centre(out);
    for (double &value : out) value /= 2;
    for (const Vector &dimension : found_) {
      call_.poll();
      const double amount = dot(dimension, in);
      for (size_t row = 0; row < out.size(); ++row) out[row] -= amount * dimension[row];
    }
  }

  void multiply_proximities(std::span<const double> in, std::span<double> out) {
    parallel_for(call_, "multiplying", parts_.size(), [&](size_t i, size_t worker) {
      Vector &part = parts_[i];
      Vector &sums = leaf_sums_.get(worker);
      std::ranges::fill(part, 0);
      for (size_t t = i; t < leaves_.n_trees(); t += parts_.size()) {
        call_.poll();
        const std::span leaves = leaves_.in(t);
        sums.assign(leaves_.n_leaves(t), 0);
        for (size_t row = 0; row < in.size(); ++row) sums[leaves[row]] += in[row];
        for (size_t row = 0; row < in.size(); ++row) part[row] += sums[leaves[row]];
      }
    });
    std::ranges::fill(out, 0);
    for (const Vector &part : parts_) std::ranges::transform(out, part, out.begin(), std::plus());
    for (double &value : out) value /= static_cast<double>(leaves_.n_trees());
  }

  const Leaves &leaves_;
  Call &call_;
  std::vector<Vector> parts_;
  PerWorker<Vector> leaf_sums_;
  std::vector<Vector> found_;
  double trace_ = 0;  // the sum of the eigenvalues that are left
  double negligible_ = 0;
};

}  // namespace

Table scaling_coordinates(const Forest &forest, const Table &x, size_t n_dimensions, Call &call) {
  if (n_dimensions == 0) reject("n_dimensions is 0, but must be at least 1");
  kDimensionLimit.check(n_dimensions);
  check_result_size(x.n_rows, n_dimensions, "ask for fewer dimensions");
  Stage stage(call, "scaling", n_dimensions);

  const std::vector<uint32_t> rows = present_rows(x);
  Leaves leaves(forest, x, call);
  leaves.keep(rows, call);
  leaves.divide(std::array{rows.size()}, call);
  Remainder remainder(leaves, call);

  Table table{x.n_rows};
  for (size_t d = 1; d <= n_dimensions; ++d) {
    const Vector &coordinates = remainder.take_leading();
    Vector cells(x.n_rows, kMissing);
    for (size_t i = 0; i < rows.size(); ++i) cells[rows[i]] = coordinates[i];
    table.add({fmt::format("dim{}", d)}, std::move(cells));
    stage.advance();
  }
  stage.finish();
  return table;
}

}  // namespace rforest
