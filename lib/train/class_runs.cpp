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
      : NodeTargets(plan),
        ends_(plan.class_of_label.size()),
        totals_(plan.class_of_label.size()),
        channels_(plan.class_of_label.size()) {}

  void add_leaf(TreeBuilder &tree) override {
    if (!plan_.trends.empty()) return add_bounded_leaf(tree);
    const auto class_at = [&](size_t i) { return plan_.class_of_label[rows_.labels[i]]; };
    if (is_pure())
      return tree.add_leaf(rows_.size(), weight(), std::array{Vote{class_at(0), weight()}});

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
    const int32_t *weights = sums_.weight.amounts;
    const int32_t *labels = rows_.labels;
    uint32_t *ends = ends_.data();
    int32_t *totals = totals_.data();  // running

    size_t run = 0;
    int32_t total = 0;
    for (uint32_t end = 1, n_rows = rows_.size(); end < n_rows; ++end) {
      ends[run] = end;
      totals[run] = total += weights[end - 1];
      run += labels[end] != labels[end - 1] ? 1 : 0;
    }
    ends[run] = rows_.size();
    totals[run] = sums_.weight.total;

    channels_[0] = {weights, 0, ends[0], totals[0]};
    for (size_t i = 1; i <= run; ++i) {
      channels_[i] = {weights, ends[i - 1], ends[i], totals[i] - totals[i - 1]};
    }
    sums_.targets = {channels_.data(), run + 1};
    return weight_scale;
  }

  std::vector<uint32_t> ends_;
  std::vector<int32_t> totals_;
  std::vector<Channel> channels_;
  std::vector<Vote> votes_;
};

}  // namespace

std::unique_ptr<NodeTargets> make_class_runs(const TrainingPlan &plan) {
  return std::make_unique<ClassRuns>(plan);
}

}  // namespace rforest
