#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "predict/blocks.hpp"
#include "train/sampler.hpp"

namespace rforest {

// The rows that one tree left out, a bit each.
class LeftOut {
 public:
  LeftOut() = default;
  explicit LeftOut(const Bag &bag);

  bool has(size_t row) const { return (words_[row / 64] >> row % 64 & 1) != 0; }

  // Lists those among the kWalkSize rows from `first_row`, a multiple of that, less `origin`.
  std::span<const uint32_t> list(size_t first_row, size_t origin, uint32_t *rows) const;

 private:
  std::vector<uint64_t> words_;
};

// Draws each tree's bag again.
std::vector<LeftOut> redraw_bags(const Forest &forest, const TrainingSet &set, Call &call);

// Takes every row of the set through the trees that left it out, in their order. Runs `visit` in
// parallel, each time on rows from one aligned stretch of kWalkSize, which no other thread visits.
// The rows of `arrivals` count from `first_row`.
void walk_out_of_bag(const Forest &forest, const TrainingSet &set, std::span<const LeftOut> bags,
                     Call &call,
                     const std::function<void(const Arrivals &arrivals, size_t first_row)> &visit);

}  // namespace rforest
