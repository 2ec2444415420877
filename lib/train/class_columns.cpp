// Several outputs of classes. No one order suits them all, so each class present in a node is a
// channel over all its rows, with 0 for those of other classes.
#include <algorithm>
#include <utility>

#include "train/node_targets.hpp"

namespace rforest {
namespace {

class ClassColumns final : public NodeTargets {
 public:
  explicit ClassColumns(const TrainingPlan &plan)
      : NodeTargets(plan), share_weights_(plan.set.outputs.n_shares()) {}

  void add_leaf(TreeBuilder &tree) override {
    std::ranges::sort(votes_, {}, &Vote::share);
    tree.add_leaf(rows_.size(), weight(), votes_);
  }

 private:
  bool summarise() override {
    const Outputs &outputs = plan_.set.outputs;
    const size_t n_rows = rows_.size();
    uint32_t *shares = shares_.reserve(outputs.size() * n_rows);
    votes_.clear();
    with_weights([&](const auto *weights) {
      for (size_t o = 0; o < outputs.size(); ++o, shares += n_rows) {
        const auto first = static_cast<uint32_t>(outputs.first_share(o));
        for (size_t i = 0; i < n_rows; ++i) {
          const uint32_t share = shares[i] =
              first + static_cast<uint32_t>(plan_.set.y[o][rows_.rows[i]]);
          if (share_weights_[share] == 0) votes_.push_back({share, 0});
          share_weights_[share] += weights[i];
        }
      }
    });
    for (Vote &vote : votes_) vote.weight = std::exchange(share_weights_[vote.share], 0);
    return votes_.size() == outputs.size();
  }

  double make_channels(double weight_scale) override {
    const size_t n_rows = rows_.size();
    const int32_t *weights = sums_.weight.amounts;
    int32_t *amounts = amounts_.reserve(votes_.size() * n_rows);
    channels_.clear();
    size_t output = 0;
    for (const Vote &vote : votes_) {
      if (vote.share >= plan_.set.outputs.first_share(output + 1)) ++output;
      const uint32_t *shares = &shares_[output * n_rows];
      const uint32_t share = vote.share;
      int32_t total = 0;
      for (size_t i = 0; i < n_rows; ++i)
        total += amounts[i] = weights[i] & (shares[i] == share ? -1 : 0);
      channels_.push_back({amounts, 0, rows_.size(), total});
      amounts += n_rows;
    }
    sums_.targets = channels_;
    return weight_scale;
  }

  Buffer<uint32_t> shares_;            // by output, then row
  std::vector<double> share_weights_;  // all 0 between nodes
  std::vector<Vote> votes_;            // by output, then first appearance
  Buffer<int32_t> amounts_;
  std::vector<Channel> channels_;
};

}  // namespace

std::unique_ptr<NodeTargets> make_class_columns(const TrainingPlan &plan) {
  return std::make_unique<ClassColumns>(plan);
}

}  // namespace rforest
