#include "train/training_plan.hpp"

#include "runtime/random.hpp"

namespace rforest {

TrainingPlan::TrainingPlan(const TrainingSet &set, const CodedTable &codes, const Params &params,
                           Call &call)
    : set(set),
      codes(codes),
      params(params),
      max_features(params.max_features.of(set.schema.size())),
      sampler(set, params, call) {
  if (!set.outputs.has_classes() || set.outputs.size() > 1) {
    row_order = set.present;
    label_ends = {row_order.size()};
    return;
  }
  std::vector<std::vector<uint32_t>> rows_by_class(set.outputs.n_shares());
  for (const uint32_t row : set.present) {
    const auto k = static_cast<uint32_t>(set.y[0][row]);
    if (rows_by_class[k].empty()) class_of_label.push_back(k);
    rows_by_class[k].push_back(row);
  }
  for (const uint32_t k : class_of_label) {
    row_order.insert(row_order.end(), rows_by_class[k].begin(), rows_by_class[k].end());
    label_ends.push_back(row_order.size());
  }
}

uint64_t TrainingPlan::tree_seed(size_t index) const {
  return Random::derive(stream_seed(params.seed(), Stream::Trees), index);
}

}  // namespace rforest
