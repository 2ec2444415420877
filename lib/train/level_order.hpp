#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "runtime/random.hpp"
#include "train/level_scores.hpp"
#include "train/node_targets.hpp"

namespace rforest {

// One tree's order of the levels of each categorical feature, which it then splits as a number.
// Each level in the bag has a distinct position, and the others are at 0, the overall mean.
//
// The order comes from a random half of the bag, and is itself random unless the levels differ by
// more than chance. Otherwise a column of ids would predict the bag perfectly.
class LevelOrder {
 public:
  explicit LevelOrder(const TrainingPlan &plan);

  void choose(const Bag &bag, std::span<const int32_t> bag_rows, uint64_t tree_seed);

  // By level slot.
  std::span<const float> positions() const { return positions_; }

  // For features whose levels do not share codes. A gap's code is also its rank.
  std::span<const int32_t> rank_of_code(size_t feature) const {
    return {&ranks_[schema_.first_slot(feature)], plan_.codes.coding(feature).lowest.size() + 1};
  }
  double position_of_rank(size_t feature, int32_t rank) const {
    return sorted_positions_[schema_.first_slot(feature) + rank];
  }

 private:
  struct Placed {
    double score;
    int32_t id;
  };

  // A level's id is its code, or its own index if levels share codes.
  size_t n_ids(uint32_t feature) const;
  const int32_t *ids_of(uint32_t feature, std::span<const int32_t> rows);
  void place(uint32_t feature, std::span<const int32_t> bag_rows, std::span<const double> scores,
             Random &random);

  const TrainingPlan &plan_;
  const Schema &schema_;
  TreeRows half_;
  std::unique_ptr<NodeTargets> targets_;
  LevelScorer scorer_;
  Buffer<int32_t> ids_;
  std::vector<Placed> placed_;
  std::vector<bool> is_placed_;
  std::vector<float> positions_;
  std::vector<float> sorted_positions_;
  std::vector<int32_t> ranks_;
};

}  // namespace rforest
