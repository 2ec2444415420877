#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "data/ranker.hpp"
#include "train/level_order.hpp"

namespace rforest {

// The threshold between two neighbouring values: near their middle, at or above `below` and under
// `above`, and a float if any float is.
double threshold_between(double below, double above);

// Turns a feature's values in a node into keys for the kernels, and a cut back into a threshold.
// Keys are codes as a rule, and the node's own ranks of the values where codes are too coarse or
// too far apart. Either way, a gap has the greatest key.
class FeatureKeys {
 public:
  FeatureKeys(const TrainingPlan &plan, const LevelOrder &levels) : plan_(plan), levels_(levels) {}

  // Writes each feature's keys, `stride` apart.
  void by_code(std::span<const uint32_t> features, std::span<const int32_t> rows, int32_t *keys,
               size_t stride) const;
  // Turns codes from elsewhere into the same keys.
  void order_levels(uint32_t feature, std::span<int32_t> codes) const;
  double code_threshold(uint32_t feature, KeyRange between) const;

  // Returns the key of a gap.
  int32_t by_value(uint32_t feature, std::span<const int32_t> rows, int32_t *keys);
  // For the keys that by_value gave last.
  double value_threshold(KeyRange between) const;

 private:
  const TrainingPlan &plan_;
  const LevelOrder &levels_;
  Buffer<double> values_;
  Ranker ranker_;
  std::span<const double> distinct_;
};

}  // namespace rforest
