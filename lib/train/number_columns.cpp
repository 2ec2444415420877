// Regression. Each output is a channel of weighted distances from the node's mean. They are centred
// and scaled afresh in each node, so that neither the size of y nor its offset costs any precision.
#include <algorithm>
#include <cmath>

#include "train/node_targets.hpp"

namespace rforest {
namespace {

class NumberColumns final : public NodeTargets {
 public:
  explicit NumberColumns(const TrainingPlan &plan)
      : NodeTargets(plan),
        means_(plan.set.y.size()),
        centres_(plan.set.y.size()),
        channels_(plan.set.y.size()) {
    sums_.targets = channels_;
  }

  void add_leaf(TreeBuilder &tree) override {
    means_.front() = rows_.bounds.clamp(value());
    tree.add_leaf(rows_.size(), weight(), means_, is_pure() ? 0 : impurity());
  }

  double value() const override { return means_.front(); }
  double impurity() const override { return squares_ / weight() / sums_.n_outputs; }

 private:
  // Offsets are from the first row's y, which keeps the mean of a pure node exact.
  bool summarise() override {
    const size_t n_rows = rows_.size();
    const int32_t *rows = rows_.rows.data();
    double *offsets = offsets_.reserve(means_.size() * n_rows);
    squares_ = 0;
    spread_ = 0;
    if (n_rows == 1) {
      for (size_t o = 0; o < means_.size(); ++o) {
        means_[o] = plan_.set.y[o][rows[0]];
        offsets[o] = centres_[o] = 0;
      }
      return true;
    }
    bool is_pure = true;
    for (size_t o = 0; o < means_.size(); ++o, offsets += n_rows) {
      const double *y = plan_.set.y[o].data();
      const double origin = y[rows[0]];
      double sum = 0;
      double sum_of_sizes = 0;
      double sum_of_squares = 0;
      offsets[0] = 0;
      with_weights([&](const auto *weights) {
        for (size_t i = 1; i < n_rows; ++i) {
          const double offset = offsets[i] = y[rows[i]] - origin;
          const double weighted = weights[i] * offset;
          sum += weighted;
          sum_of_sizes += std::abs(weighted);
          sum_of_squares += weighted * offset;
        }
      });
      centres_[o] = sum / weight();
      means_[o] = origin + centres_[o];
      if (sum_of_sizes == 0) continue;
      is_pure = false;

      const double squares = std::max(sum_of_squares - sum * centres_[o], 0.0);
      squares_ += squares;
      // Two bounds on Σ w |y - mean|. The one from squares is tighter, unless rounding has eaten
      // them.
      const bool has_squares = squares > sum_of_squares * 0x1p-30 + 0x1p-900;
      spread_ = std::max(spread_, has_squares ? std::sqrt(squares * weight()) : 2 * sum_of_sizes);
    }
    return is_pure;
  }

  double make_channels(double weight_scale) override {
    const uint32_t n_rows = rows_.size();
    const double scale = kFullScale / std::max(spread_, 0x1p-990);
    int32_t *amounts = amounts_.reserve(means_.size() * n_rows);
    const double *offsets = offsets_.data();
    for (size_t o = 0; o < means_.size(); ++o, amounts += n_rows, offsets += n_rows) {
      const double centre = centres_[o];
      int32_t total = 0;
      with_weights([&](const auto *weights) {
        for (size_t i = 0; i < n_rows; ++i) {
          total += amounts[i] = static_cast<int32_t>(weights[i] * (offsets[i] - centre) * scale);
        }
      });
      channels_[o] = {amounts, 0, n_rows, total};
    }
    return scale / weight_scale * scale;
  }

  std::vector<double> means_;
  std::vector<double> centres_;  // the means, as offsets
  double squares_ = 0;           // Σ w (y - mean)², over all outputs
  double spread_ = 0;            // at least Σ w |y - mean|, for each output
  Buffer<double> offsets_;       // by output, then row
  Buffer<int32_t> amounts_;
  std::vector<Channel> channels_;
};

}  // namespace

std::unique_ptr<NodeTargets> make_number_columns(const TrainingPlan &plan) {
  return std::make_unique<NumberColumns>(plan);
}

}  // namespace rforest
