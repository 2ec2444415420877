#include "train/feature_keys.hpp"

#include <cmath>
#include <limits>

#include "model/key.hpp"

namespace rforest {
namespace {

// Sends every value left, and so parts the gaps from the rest.
constexpr double kAboveAll = std::numeric_limits<double>::infinity();

}  // namespace

double threshold_between(double below, double above) {
  const auto separates = [&](double threshold) { return below <= threshold && threshold < above; };
  const double middle = below / 2 + above / 2;
  if (const double nearest = static_cast<float>(middle); separates(nearest)) return nearest + 0.0;
  if (const double next = float_of(key_of(below)); separates(next)) return next + 0.0;
  return separates(middle) ? middle : below;
}

void FeatureKeys::by_code(std::span<const uint32_t> features, std::span<const int32_t> rows,
                          int32_t *keys, size_t stride) const {
  plan_.codes.gather(features, rows, keys, stride);
  if (plan_.set.schema.n_level_slots() == 1) return;
  for (size_t j = 0; j < features.size(); ++j)
    order_levels(features[j], {keys + j * stride, rows.size()});
}

void FeatureKeys::order_levels(uint32_t feature, std::span<int32_t> codes) const {
  if (!plan_.set.schema.is_categorical(feature) || plan_.codes.coding(feature).is_shared()) return;
  look_up_keys(codes, levels_.rank_of_code(feature));
}

double FeatureKeys::code_threshold(uint32_t feature, KeyRange between) const {
  const Coding &coding = plan_.codes.coding(feature);
  if (between.greatest == coding.gap_code()) return kAboveAll;
  if (plan_.set.schema.is_categorical(feature)) {
    return threshold_between(levels_.position_of_rank(feature, between.least),
                             levels_.position_of_rank(feature, between.greatest));
  }
  const auto &highest = coding.is_shared() ? coding.highest : coding.lowest;
  return threshold_between(highest[between.least], coding.lowest[between.greatest]);
}

int32_t FeatureKeys::by_value(uint32_t feature, std::span<const int32_t> rows, int32_t *keys) {
  const Schema &schema = plan_.set.schema;
  const std::span values(values_.reserve(rows.size()), rows.size());
  for (size_t i = 0; i < rows.size(); ++i) values[i] = plan_.set.x.columns[feature].at(rows[i]);
  if (schema.is_categorical(feature)) {
    const auto positions = levels_.positions().subspan(schema.first_slot(feature));
    for (double &value : values) {
      if (!std::isnan(value)) value = positions[static_cast<size_t>(value)];
    }
  }
  distinct_ = ranker_.rank(values, keys);
  return static_cast<int32_t>(distinct_.size());
}

double FeatureKeys::value_threshold(KeyRange between) const {
  if (static_cast<size_t>(between.greatest) == distinct_.size()) return kAboveAll;
  return threshold_between(distinct_[between.least], distinct_[between.greatest]);
}

}  // namespace rforest
