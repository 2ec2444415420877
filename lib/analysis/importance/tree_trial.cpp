#include "analysis/importance/tree_trial.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "predict/figures.hpp"
#include "runtime/random.hpp"

namespace rforest {
namespace {

uint32_t step(const Schema &schema, const Tree &tree, const KeyBlock &block, uint32_t row,
              uint32_t node) {
  const auto [feature, threshold, missing_left] = tree.split(node);
  double value = block.value(row, feature);
  if (std::isnan(value)) return missing_left ? tree.left(node) : tree.right(node);
  if (schema.is_categorical(feature)) {
    value = tree.level_position(schema.first_slot(feature) + static_cast<size_t>(value));
  }
  return value <= threshold ? tree.left(node) : tree.right(node);
}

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
      keys_(keys),
      call_(call),
      has_forked_(set.schema.size()),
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
    const size_t n_paths = std::min(kWalkSize, rows_.size() - first);
    const auto forks = find_forks(tree, first, n_paths);
    score_rows(tree, first, n_paths);
    for (size_t done = 0; done < forks.size(); done += kWalkSize) {
      score_detours(tree, first, forks.subspan(done, std::min(kWalkSize, forks.size() - done)));
    }
  }
}

void TreeTrial::draw_rows(const Tree &tree) {
  sampler_.draw(tree.seed(), bag_);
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

// Takes the rows down a level at a time, and at each node asks which way the donor would go. Also
// fills ends_.
std::span<const TreeTrial::Fork> TreeTrial::find_forks(const Tree &tree, size_t first,
                                                       size_t n_paths) {
  forks_.clear();
  for (uint32_t path = 0; path < n_paths; ++path) {
    uint32_t node = 0;
    while (!tree.is_leaf(node)) {
      const uint32_t own = step(set_.schema, tree, keys_, rows_[first + path], node);
      const uint32_t other = step(set_.schema, tree, keys_, donors_[first + path], node);
      const uint32_t feature = tree.feature(node);
      if (own != other && !has_forked_[feature][path]) {
        has_forked_[feature][path] = true;
        forks_.push_back({path, feature, other});
      }
      node = own;
    }
    ends_[path] = node;
  }
  for (const Fork &fork : forks_) has_forked_[fork.feature].reset();
  return forks_;
}

void TreeTrial::score_rows(const Tree &tree, size_t first, size_t n_paths) {
  for (size_t path = 0; path < n_paths; ++path) {
    const uint32_t row = rows_[first + path];
    for_each_loss(set_, tree, ends_[path], row, [&](size_t o, size_t share, double loss) {
      losses_[o * kWalkSize + path] = loss;
      weights_[share] += set_.weights[row];
    });
  }
}

void TreeTrial::score_detours(const Tree &tree, size_t first, std::span<const Fork> forks) {
  for (auto [path, feature, node] : forks) {
    const uint32_t row = rows_[first + path];
    while (!tree.is_leaf(node)) {
      node = step(set_.schema, tree, keys_,
                  tree.feature(node) == feature ? donors_[first + path] : row, node);
    }
    double *added = added_losses_of(feature);
    for_each_loss(set_, tree, node, row, [&, path = path](size_t o, size_t share, double loss) {
      added[share] += set_.weights[row] * (loss - losses_[o * kWalkSize + path]);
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
