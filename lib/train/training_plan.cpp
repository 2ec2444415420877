#include "train/training_plan.hpp"

#include "runtime/error.hpp"
#include "runtime/random.hpp"

namespace rforest {

TrainingPlan::TrainingPlan(const TrainingSet &set, const CodedTable &codes, const Params &params,
                           Call &call)
    : set(set),
      codes(codes),
      params(params),
      max_features(params.max_features.of(set.schema.size())),
      sampler(set, params, call) {
  order_rows();
  resolve_trends();
}

void TrainingPlan::order_rows() {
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

void TrainingPlan::resolve_trends() {
  if (params.monotonic_cst.empty()) return;
  std::vector<std::string> names;
  for (size_t j = 0; j < set.schema.size(); ++j) names.push_back(set.schema.display_name(j));
  const LabelIndex index(names);
  // The constraint is on the later class, which need not be the second to appear.
  const int sign = has_class_runs() && class_of_label.front() > class_of_label.back() ? -1 : 1;

  for (const auto &[name, trend] : params.monotonic_cst) {
    const auto feature = index.find(name);
    if (!feature) reject("monotonic_cst names \"{}\", which is not a column of x", name);
    if (trend == 0) continue;
    if (set.schema.is_categorical(*feature)) {
      reject("monotonic_cst names \"{}\", whose levels have no order; give it as an ordered column",
             name);
    }
    if (params.task == Task::Unsupervised) reject("monotonic_cst needs a y to constrain");
    if (set.outputs.size() > 1)
      reject("monotonic_cst needs one output, but y has {}", set.outputs.size());
    if (class_of_label.size() > 2)
      reject("monotonic_cst needs regression or two classes, but y has {}", class_of_label.size());
    trends.resize(names.size());
    if (trends[*feature] != 0) reject("monotonic_cst gives \"{}\" twice", names[*feature]);
    trends[*feature] = sign * trend;
  }
}

uint64_t TrainingPlan::tree_seed(size_t index) const {
  return Random::derive(stream_seed(params.seed(), Stream::Trees), index);
}

}  // namespace rforest
