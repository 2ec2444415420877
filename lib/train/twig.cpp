#include "train/twig.hpp"

#include <algorithm>
#include <cstring>
#include <numeric>

namespace rforest {
namespace {

static_assert(kTwigRows <= kVectorSlack);
static_assert(kMostTwigFeatures <= kMostScannedFeatures, "so that no twig has sparse codes");

void copy(const int32_t *from, ByTwigRow<int32_t> &to) { std::memcpy(to.data(), from, sizeof to); }

}  // namespace

bool Twig::suits(const TrainingPlan &plan) {
  const Params &params = plan.params;
  const Schema &schema = plan.set.schema;
  const auto has_shared_levels = [&](size_t j) {
    return schema.is_categorical(j) && plan.codes.coding(j).is_shared();
  };
  return schema.size() <= kMostTwigFeatures && params.split_search != SplitSearch::Exact &&
         params.min_weight_fraction_leaf == 0 && params.min_impurity_decrease == 0 &&
         params.min_impurity_split == 0 && plan.trends.empty() &&
         std::ranges::none_of(schema.features_with_levels(), has_shared_levels);
}

Twig::Twig(const TrainingPlan &plan, const LevelOrder &levels)
    : plan_(plan),
      feature_keys_(plan, levels),
      features_(plan.set.schema.size()),
      gap_keys_(features_.size()),
      keys_(features_.size()),
      outputs_(plan.set.y.size()) {
  std::iota(features_.begin(), features_.end(), 0);
  const auto fine = std::ranges::stable_partition(
      features_, [&](uint32_t j) { return plan.codes.coding(j).is_shared(); });
  sums_.n_coarse = features_.size() - fine.size();
  features_.resize(features_.size() + kVectorSlack);

  sums_.gap_keys = gap_keys_.data();
  sums_.max_features = plan.max_features;
  sums_.outputs = {outputs_.data(), plan.set.y.size()};
}

RowSet Twig::load(const NodeRows &rows, const NodeSums &sums) {
  load_keys(rows.rows);
  copy(rows.rows.data(), rows_);
  copy(rows.counts, counts_);
  copy(rows.labels, labels_);
  copy(sums.weight.amounts, sums_.weights);
  load_outputs(rows.size());

  sums_.channels = {channels_.reserve(sums.targets.size()), sums.targets.size()};
  for (size_t c = 0; c < sums.targets.size(); ++c) {
    channels_[c].rows = (1U << sums.targets[c].end) - (1U << sums.targets[c].begin);
    copy(sums.targets[c].amounts, channels_[c].amounts);
  }
  sums_.channels_make_weight = sums.targets_make_weight;
  sums_.entropy = sums.entropy;
  return (1U << rows.size()) - 1;
}

// A table with rows to scan has no coarse feature.
void Twig::load_keys(std::span<const int32_t> rows) {
  const auto &table = plan_.codes.rows_to_scan();
  const size_t count = table ? find_varying(*table, rows, features_.data()) : gap_keys_.size();
  feature_keys_.by_code({features_.data(), count}, rows, keys_[0].data(), kTwigRows);
  for (size_t i = 0; i < count; ++i) gap_keys_[i] = plan_.codes.coding(features_[i]).gap_code();
  sums_.keys = {keys_.data(), count};
}

void Twig::load_outputs(size_t n_rows) {
  if (plan_.has_class_runs()) {
    std::ranges::copy(labels_, outputs_[0].begin());
    return;
  }
  for (size_t o = 0; o < plan_.set.y.size(); ++o) {
    for (size_t i = 0; i < n_rows; ++i) outputs_[o][i] = plan_.set.y[o][rows_[i]];
  }
}

}  // namespace rforest
