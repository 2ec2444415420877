// One output of classes. Rows are ordered by class, so each class present in a node is a run of
// rows, and the work follows the classes present rather than all of them.
#include <algorithm>
#include <cmath>
#include <numeric>

#include "train/node_targets.hpp"

namespace rforest {
namespace {

class ClassRuns final : public NodeTargets {
 public:
  explicit ClassRuns(const TrainingPlan &plan)
      : NodeTargets(plan), channels_(plan.class_of_label.size()) {}

  void add_leaf(TreeBuilder &tree) override {
    if (!plan_.trends.empty()) return add_bounded_leaf(tree);
    const auto class_at = [&](size_t i) { return plan_.class_of_label[rows_.labels[i]]; };
    if (is_pure()) return tree.add_pure_leaf(rows_.size(), weight(), class_at(0));

    votes_.clear();
    with_weights([&](const auto *weights) {
      for (size_t i = 0; i < rows_.size(); ++i) {
        if (i == 0 || rows_.labels[i] != rows_.labels[i - 1]) votes_.push_back({class_at(i), 0});
        votes_.back().weight += weights[i];
      }
    });
    add_votes(tree, weight());
  }

  double value() const override {
    const int32_t *second = std::lower_bound(rows_.labels, rows_.labels + rows_.size(), 1);
    if (second == rows_.labels) return 1;
    return with_weights([&](const auto *weights) {
      return std::accumulate(weights + (second - rows_.labels), weights + rows_.size(), 0.0) /
             weight();
    });
  }

 private:
  // The share and the weight are cut short so that their product is exact, since rounding it could
  // turn two equal shares into a breach of the constraint.
  void add_bounded_leaf(TreeBuilder &tree) {
    const double share = std::round(rows_.bounds.clamp(value()) * 0x1p28) * 0x1p-28;
    const double unit = std::ldexp(1, std::ilogb(weight()) - 23);
    const double total = std::round(weight() / unit) * unit;
    votes_.clear();
    if (share < 1) votes_.push_back({plan_.class_of_label[0], (1 - share) * total});
    if (share > 0) votes_.push_back({plan_.class_of_label[1], share * total});
    add_votes(tree, total);
  }

  void add_votes(TreeBuilder &tree, double total) {
    std::ranges::sort(votes_, {}, &Vote::share);
    tree.add_leaf(rows_.size(), total, votes_);
  }

  // A pure node has equal ends.
  bool summarise() override { return rows_.labels[0] == rows_.labels[rows_.size() - 1]; }

  double make_channels(double weight_scale) override {
    sums_.targets = {channels_.data(), find_runs(rows_.labels, sums_.weight, channels_.data())};
    return weight_scale;
  }

  std::vector<Channel> channels_;
  std::vector<Vote> votes_;
};

}  // namespace

std::unique_ptr<NodeTargets> make_class_runs(const TrainingPlan &plan) {
  return std::make_unique<ClassRuns>(plan);
}

}  // namespace rforest
