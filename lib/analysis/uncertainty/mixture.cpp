#include "analysis/uncertainty/mixture.hpp"

#include <algorithm>

namespace rforest {
namespace {

// The share of a leaf's weight in its first `count` values.
double share_of_first(std::span<const LeafValue> values, size_t count) {
  return count == 0 ? 0 : values[count - 1].weight_so_far / values.back().weight_so_far;
}

}  // namespace

// Small leaves are pooled and sorted. Large ones are searched where they lie, so that the cost
// does not follow the number of training rows.
void Mixture::write_quantiles(std::span<const double> probabilities, double *out) {
  constexpr size_t kValuesWorthASearch = 4;  // in a leaf, for each probability
  constexpr double kSlack = 1 - 1e-11;       // so that rounding does not decide an exact tie
  size_t n_values = 0;
  for (const auto values : leaves_) n_values += values.size();
  const bool is_small = n_values <= kValuesWorthASearch * leaves_.size() * probabilities.size();
  if (is_small) pool();
  for (const double probability : probabilities) {
    const double needed = probability * static_cast<double>(leaves_.size()) * kSlack;
    *out++ = is_small ? look_up(needed) : search(needed);
  }
}

void Mixture::pool() {
  pooled_.clear();
  for (const auto values : leaves_) {
    for (size_t i = 0; i < values.size(); ++i) {
      const double share = share_of_first(values, i + 1) - share_of_first(values, i);
      pooled_.push_back({values[i].value, share});
    }
  }
  std::ranges::sort(pooled_, {}, &LeafValue::value);
  double total = 0;
  for (LeafValue &value : pooled_) value.weight_so_far = total += value.weight_so_far;
}

double Mixture::look_up(double needed) const {
  const auto last = pooled_.end() - 1;
  return std::ranges::lower_bound(pooled_.begin(), last, needed, {}, &LeafValue::weight_so_far)
      ->value;
}

// Each round tries the middle of the longest range, and drops from every range the side of that
// value on which the quantile is not.
double Mixture::search(double needed) {
  ranges_.clear();
  for (const auto values : leaves_) ranges_.push_back({values, 0, values.size()});
  double settled = 0;  // the weight below the quantile in leaves whose range is gone
  double quantile = 0;
  while (!ranges_.empty()) {
    const Range &longest =
        *std::ranges::max_element(ranges_, {}, [](const Range &r) { return r.end - r.begin; });
    const double pivot = longest.values[(longest.begin + longest.end) / 2].value;
    double weight = settled;
    for (auto &[values, begin, end, cut] : ranges_) {
      const auto open = values.subspan(begin, end - begin);
      cut = begin + (std::ranges::upper_bound(open, pivot, {}, &LeafValue::value) - open.begin());
      weight += share_of_first(values, cut);
    }
    const bool is_enough = weight >= needed;
    if (is_enough) quantile = pivot;
    for (auto &[values, begin, end, cut] : ranges_) {
      if (is_enough) {
        end = cut > begin && values[cut - 1].value == pivot ? cut - 1 : cut;
      } else {
        begin = cut;
      }
      if (begin == end) settled += share_of_first(values, begin);
    }
    std::erase_if(ranges_, [](const Range &range) { return range.begin == range.end; });
  }
  return quantile;
}

}  // namespace rforest
