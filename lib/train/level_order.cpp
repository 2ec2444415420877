#include "train/level_order.hpp"

#include <algorithm>
#include <cmath>

namespace rforest {

LevelOrder::LevelOrder(const TrainingPlan &plan)
    : plan_(plan),
      schema_(plan.set.schema),
      targets_(NodeTargets::make(plan)),
      sorted_positions_(schema_.n_level_slots()),
      ranks_(schema_.n_level_slots() + kVectorSlack) {}

void LevelOrder::choose(const Bag &bag, std::span<const int32_t> bag_rows, uint64_t tree_seed) {
  if (schema_.n_level_slots() == 1) return;
  positions_.assign(schema_.n_level_slots(), 0);
  Random random(stream_seed(tree_seed, Stream::Levels));
  Node half = half_.fill(plan_, bag, [&] { return random.below(2) == 0; });
  if (half.size() == 0) half = half_.fill(plan_, bag, [] { return true; });
  const NodeRows rows = half_.of(half);
  targets_->load(rows);
  const NodeSums &sums = targets_->make_sums();

  for (const size_t j : schema_.features_with_levels()) {
    if (!schema_.is_categorical(j)) continue;
    const auto feature = static_cast<uint32_t>(j);
    place(feature, bag_rows, scorer_.score(sums, ids_of(feature, rows.rows), n_ids(feature)),
          random);
  }
}

size_t LevelOrder::n_ids(uint32_t feature) const {
  const Coding &coding = plan_.codes.coding(feature);
  return coding.is_shared() ? schema_.field(feature).levels().size() : coding.lowest.size();
}

const int32_t *LevelOrder::ids_of(uint32_t feature, std::span<const int32_t> rows) {
  int32_t *ids = ids_.reserve(rows.size());
  if (!plan_.codes.coding(feature).is_shared()) {
    plan_.codes.gather({&feature, 1}, rows, ids, 0);
    return ids;
  }
  const auto gap = static_cast<double>(n_ids(feature));
  for (size_t i = 0; i < rows.size(); ++i) {
    const double level = plan_.set.x.columns[feature].at(rows[i]);
    ids[i] = static_cast<int32_t>(std::isnan(level) ? gap : level);
  }
  return ids;
}

// Levels take their random numbers in order of appearance, so that the order in which the user
// lists them changes nothing.
void LevelOrder::place(uint32_t feature, std::span<const int32_t> bag_rows,
                       std::span<const double> scores, Random &random) {
  const size_t gap = n_ids(feature);
  const double noise = scores.empty() ? 1 : 0x1p-40;  // breaks ties
  placed_.clear();
  is_placed_.assign(gap, false);
  const auto add_new = [&](std::span<const int32_t> ids) {
    for (const int32_t id : ids) {
      if (static_cast<size_t>(id) == gap || is_placed_[id]) continue;
      is_placed_[id] = true;
      placed_.push_back({(scores.empty() ? 0 : scores[id]) + noise * (random.unit() - 0.5), id});
    }
  };
  add_new(scorer_.seen());
  if (placed_.size() < gap) add_new({ids_of(feature, bag_rows), bag_rows.size()});
  std::ranges::stable_sort(placed_, {}, &Placed::score);

  const Coding &coding = plan_.codes.coding(feature);
  const size_t first = schema_.first_slot(feature);
  ranks_[first + gap] = static_cast<int32_t>(gap);
  float position = -2;
  for (size_t rank = 0; rank < placed_.size(); ++rank) {
    const auto [score, id] = placed_[rank];
    position = std::max(static_cast<float>(score), std::nextafter(position, 2.0F));
    positions_[first + (coding.is_shared() ? id : static_cast<size_t>(coding.lowest[id]))] =
        position;
    sorted_positions_[first + rank] = position;
    ranks_[first + id] = static_cast<int32_t>(rank);
  }
}

}  // namespace rforest
