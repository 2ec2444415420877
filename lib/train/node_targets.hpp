#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "model/tree_builder.hpp"
#include "train/kernels/cut.hpp"
#include "train/tree_rows.hpp"

namespace rforest {

// y and the weights within one node at a time. This is all that differs between tasks: each turns
// its targets into channels, which the kernels treat alike.
class NodeTargets {
 public:
  static std::unique_ptr<NodeTargets> make(const TrainingPlan &plan);

  virtual ~NodeTargets() = default;
  NodeTargets(const NodeTargets &) = delete;
  NodeTargets &operator=(const NodeTargets &) = delete;

  // Moves to a node. Its rows must stay in place until the last use of what follows.
  void load(const NodeRows &rows) {
    rows_ = rows;
    weight_ = is_weighted_ ? weigh_rows() : rows.n_draws;
    is_pure_ = summarise();
  }

  double weight() const { return weight_; }
  bool is_pure() const { return is_pure_; }
  virtual void add_leaf(TreeBuilder &tree) = 0;

  // What monotone constraints govern: the mean, or the share of the second of two labels.
  virtual double value() const { return kMissing; }

  // Makes the channels, for cuts that leave at least so much on each side.
  const NodeSums &make_sums(double least_weight = 0, int32_t least_rows = 1);

  // These follow make_sums. Impurities are averaged over outputs.
  const NodeSums &sums() const { return sums_; }
  virtual double impurity() const;
  // How much a cut lowers weight times impurity.
  double gain(const Cut &cut) const;

 protected:
  // Scaled amounts add up to about this, which leaves room for rounding below 2^31.
  static constexpr double kFullScale = 0x1p30;

  explicit NodeTargets(const TrainingPlan &plan);

  // Returns whether the node is pure.
  virtual bool summarise() = 0;
  // Sets sums_.targets. Returns how many units of
  // score make one of weight times impurity, given that `weight_scale` units of the weight channel
  // make one of weight.
  virtual double make_channels(double weight_scale) = 0;

  // Calls `action` with the rows' weights, as integers or as doubles.
  template <class Action>
  auto with_weights(const Action &action) const {
    return is_weighted_ ? action(weights_.data()) : action(rows_.counts);
  }

  const TrainingPlan &plan_;
  NodeRows rows_{};
  NodeSums sums_{};

 private:
  double weigh_rows();
  double in_impurity_units(double score) const;

  bool is_weighted_;
  double weight_ = 0;
  bool is_pure_ = false;
  double score_scale_ = 1;
  Buffer<double> weights_;
  Buffer<int32_t> scaled_weights_;
  std::vector<int32_t> ones_;
};

std::unique_ptr<NodeTargets> make_class_runs(const TrainingPlan &plan);
std::unique_ptr<NodeTargets> make_class_columns(const TrainingPlan &plan);
std::unique_ptr<NodeTargets> make_number_columns(const TrainingPlan &plan);

}  // namespace rforest
