#include "train/node_targets.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace rforest {

std::unique_ptr<NodeTargets> NodeTargets::make(const TrainingPlan &plan) {
  if (plan.has_class_runs()) return make_class_runs(plan);
  return plan.set.outputs.has_classes() ? make_class_columns(plan) : make_number_columns(plan);
}

NodeTargets::NodeTargets(const TrainingPlan &plan)
    : plan_(plan), is_weighted_(!plan.sampler.draw_weights().empty()) {
  sums_.targets_make_weight = plan.has_class_runs();
  sums_.entropy = plan.params.criterion == Criterion::Entropy;
  sums_.n_outputs = static_cast<uint32_t>(plan.set.outputs.size());
}

double NodeTargets::weigh_rows() {
  const auto draw_weights = plan_.sampler.draw_weights();
  double *weights = weights_.reserve(rows_.size());
  double total = 0;
  for (size_t i = 0; i < rows_.size(); ++i) {
    total += weights[i] = rows_.counts[i] * draw_weights[rows_.rows[i]];
  }
  return total;
}

const NodeSums &NodeTargets::make_sums(double least_weight, int32_t least_rows) {
  const uint32_t n_rows = rows_.size();
  double scale = 1;
  if (is_weighted_) {
    // A power of two keeps whole weights exact.
    scale = std::ldexp(1, std::ilogb(kFullScale / weight_));
    int32_t *scaled = scaled_weights_.reserve(n_rows);
    int32_t total = 0;
    int32_t lightest = INT32_MAX;
    for (size_t i = 0; i < n_rows; ++i) {
      total += scaled[i] = static_cast<int32_t>(std::max(weights_[i] * scale + 0.5, 1.0));
      lightest = std::min(lightest, scaled[i]);
    }
    sums_.is_uneven = lightest < total >> 16;
    sums_.weight = {scaled, 0, n_rows, total};
  } else {
    sums_.weight = {rows_.counts, 0, n_rows, static_cast<int32_t>(weight_)};
  }
  sums_.least_weight = least_weight > 0 ? static_cast<int32_t>(std::ceil(least_weight * scale)) : 1;
  sums_.least_rows = least_rows;
  if (least_rows > 1 && ones_.size() < n_rows + kVectorSlack)
    ones_.resize(n_rows + kVectorSlack, 1);
  sums_.rows = {ones_.data(), 0, n_rows, static_cast<int32_t>(n_rows)};
  score_scale_ = make_channels(scale);
  return sums_;
}

double NodeTargets::in_impurity_units(double score) const {
  return score / score_scale_ / sums_.n_outputs / (sums_.entropy ? std::numbers::ln2 : 1);
}

double NodeTargets::impurity() const {
  const double purity = in_impurity_units(uncut_score(sums_)) / weight_;
  return sums_.entropy ? -purity : 1 - purity;
}

double NodeTargets::gain(const Cut &cut) const {
  return in_impurity_units(cut.score - uncut_score(sums_));
}

}  // namespace rforest
