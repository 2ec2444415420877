#pragma once

#include <cstddef>
#include <span>
#include <vector>

namespace rforest {

// A value of y in a leaf, and the weight of the leaf's rows at or below it.
struct LeafValue {
  double value;
  double weight_so_far;
};

// The distinct values of y in a regression tree's leaves: an ascending list for each leaf and,
// within it, each output. A list is empty if the leaf's mean is its only value.
class LeafValues {
 public:
  void add(const LeafValue &value) { values_.push_back(value); }
  void end_list() { ends_.push_back(values_.size()); }

  bool empty() const { return values_.empty(); }
  std::span<const LeafValue> list(size_t i) const {
    if (empty()) return {};
    return {values_.data() + (i == 0 ? 0 : ends_[i - 1]), values_.data() + ends_[i]};
  }

 private:
  std::vector<LeafValue> values_;
  std::vector<size_t> ends_;
};

}  // namespace rforest
