#include "analysis/importance/tree_trial.hpp"

#include <algorithm>
#include <array>

#include "predict/figures.hpp"
#include "runtime/random.hpp"

namespace rforest {
namespace {

// Calls `action(output, share, loss)` for each output of a row that ends at `node`.
template <class Action>
void for_each_loss(const TrainingSet &set, const Tree &tree, uint32_t node, uint32_t row,
                   const Action &action) {
  const uint32_t leaf = tree.leaf_at(node);
  if (set.outputs.has_classes()) {
    for_each_top_class(set.outputs, tree, leaf, [&](size_t o, size_t k) {
      const double target = set.y[o][row];
      action(o, set.outputs.first_share(o) + static_cast<uint32_t>(target),
             loss(true, static_cast<uint32_t>(k), target));
    });
    return;
  }
  const auto means = tree.leaf_means(leaf);
  for (size_t o = 0; o < means.size(); ++o) action(o, o, loss(false, means[o], set.y[o][row]));
}

}  // namespace

TreeTrial::TreeTrial(const TrainingSet &set, const Sampler &sampler, const KeyBlock &keys,
                     Call &call)
    : set_(set),
      sampler_(sampler),
      call_(call),
      walker_(keys),
      losses_(kWalkSize * set.outputs.size()),
      places_(set.schema.size(), kNoPlace) {}

void TreeTrial::run(const Tree &tree) {
  for (const uint32_t feature : features_) places_[feature] = kNoPlace;
  features_.clear();
  added_losses_.clear();
  weights_.assign(set_.outputs.n_shares(), 0);

  draw_rows(tree);
  for (size_t first = 0; first < rows_.size(); first += kWalkSize) {
    call_.poll();
    const size_t n_rows = std::min(kWalkSize, rows_.size() - first);
    try_rows(tree, {&rows_[first], n_rows}, &donors_[first]);
  }
}

void TreeTrial::draw_rows(const Tree &tree) {
  sampler_.draw(tree.seed(), bag_);
  call_.poll();
  rows_.resize(set_.present.size());
  size_t n_rows = 0;
  for (const uint32_t row : set_.present) {
    rows_[n_rows] = row;
    n_rows += bag_[row] == 0 ? 1 : 0;
  }
  rows_.resize(n_rows);
  donors_ = rows_;
  Random(stream_seed(tree.seed(), Stream::Importance)).shuffle(std::span(donors_));
}

void TreeTrial::try_rows(const Tree &tree, std::span<const uint32_t> rows, const uint32_t *donors) {
  std::array<uint32_t, kWalkSize> ends;
  const auto detours = walker_.walk(tree, rows, donors, ends.data());
  for (size_t path = 0; path < rows.size(); ++path) {
    for_each_loss(set_, tree, ends[path], rows[path], [&](size_t o, size_t share, double loss) {
      losses_[o * kWalkSize + path] = loss;
      weights_[share] += set_.weights[rows[path]];
    });
  }
  for (const Detour &detour : detours) {
    const uint32_t row = rows[detour.path];
    double *added = added_losses_of(detour.feature);
    for_each_loss(set_, tree, detour.node, row, [&](size_t o, size_t share, double loss) {
      added[share] += set_.weights[row] * (loss - losses_[o * kWalkSize + detour.path]);
    });
  }
}

double *TreeTrial::added_losses_of(uint32_t feature) {
  if (places_[feature] == kNoPlace) {
    places_[feature] = static_cast<uint32_t>(features_.size());
    features_.push_back(feature);
    added_losses_.resize(features_.size() * weights_.size());
  }
  return &added_losses_[places_[feature] * weights_.size()];
}

}  // namespace rforest
