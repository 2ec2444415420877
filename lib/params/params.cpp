#include "params/params.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <random>

#include "runtime/error.hpp"
#include "runtime/labels.hpp"

namespace rforest {
namespace {

constexpr std::array kTaskNames{"classification", "regression", "unsupervised"};

}  // namespace

size_t MaxFeatures::of(size_t n_features) const {
  const auto count = [&]() -> size_t {
    const auto whole = static_cast<double>(n_features);
    switch (rule) {
      case Rule::Sqrt:
        return static_cast<size_t>(std::sqrt(whole));
      case Rule::Log2:
        return std::bit_width(n_features) - 1;
      case Rule::Third:
        return n_features / 3;
      case Rule::Given:
        return static_cast<size_t>(given.of(whole));
      default:
        return n_features;
    }
  }();
  if (count > n_features) reject("max_features is {}, but x has {} columns", count, n_features);
  return std::max<size_t>(count, 1);
}

Params::Params(Task task) : task(task) {
  if (task == Task::Regression) {
    criterion = Criterion::SquaredError;
    max_features.rule = MaxFeatures::Rule::Third;
  }
}

Params Params::seeded() const {
  Params result = *this;
  if (!random_state) {
    // 53 bits, so that a host can hold the seed in a double.
    std::random_device system;
    result.random_state = (uint64_t{system()} << 32 | system()) >> 11;
  }
  return result;
}

uint64_t Params::seed() const {
  if (!random_state) fail(Fault::Internal, "no seed was drawn");
  return *random_state;
}

Task parse_task(std::string_view name) {
  const auto *found = std::ranges::find(kTaskNames, folded(name));
  if (found == kTaskNames.end()) {
    reject("task is \"{}\", but must be classification, regression or unsupervised", name);
  }
  return static_cast<Task>(found - kTaskNames.begin());
}

const char *task_name(Task task) { return kTaskNames.at(static_cast<size_t>(task)); }

}  // namespace rforest
