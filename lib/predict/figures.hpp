#pragma once

#include <cstddef>
#include <map>
#include <span>
#include <vector>

#include "predict/ballot.hpp"

namespace rforest {

// 0 or 1 for a class, and otherwise the squared error.
inline double loss(bool has_classes, double verdict, double target) {
  if (has_classes) return verdict == target ? 0 : 1;
  return (verdict - target) * (verdict - target);
}

// The figures and confusion matrix of one output. Rows count by their weight, and those with no
// verdict not at all.
OutOfBag::PerOutput assess(const Ballot &ballot, std::span<const double> tallies, size_t output,
                           std::span<const double> targets, std::span<const double> weights);

// The error rate of each class that occurs.
std::map<uint32_t, double> class_errors(std::span<const Confusion> confusion);

// One row for each of `figures`.
Table figures_table(std::span<const Figures> figures, bool has_classes);

}  // namespace rforest
