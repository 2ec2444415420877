#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace rforest {

enum class Task : uint8_t { Classification, Regression, Unsupervised };
enum class Sampling : uint8_t { Uniform, Stratified, Balanced };
enum class Criterion : uint8_t { Gini, Entropy, SquaredError };
enum class SplitSearch : uint8_t { Adaptive, Exact };
enum class ImputeMethod : uint8_t { Proximity, Predictive };
enum class Voting : uint8_t { Soft, Majority, Weighted, Veto };
enum class UnseenLevels : uint8_t { Warn, Error };

// A count of rows, or a fraction of them.
struct Amount {
  double value = 1;
  bool is_fraction = false;

  double of(double whole) const { return is_fraction ? value * whole : value; }
  bool operator==(const Amount &) const = default;
};

// A number for the class `label` of one output, or of any if `output` is empty.
struct ClassValue {
  std::string output;
  std::string label;
  double value = 0;

  bool operator==(const ClassValue &) const = default;
};
using ClassValues = std::vector<ClassValue>;

struct MaxSamples {
  Amount amount{1, true};
  ClassValues by_class;  // if given, replaces `amount`

  // Hosts print 1.0 as 1, and nobody wants a bag of one row.
  static Amount amount_of(double number) { return {number, number <= 1}; }
  bool operator==(const MaxSamples &) const = default;
};

struct MaxFeatures {
  enum class Rule : uint8_t { Sqrt, Log2, Third, All, Given };
  Rule rule = Rule::Sqrt;
  Amount given;

  // At least 1. Throws if a count exceeds n_features.
  size_t of(size_t n_features) const;
};

struct ClassWeight {
  bool balanced = false;
  ClassValues by_class;

  bool operator==(const ClassWeight &) const = default;
};

// By feature name: 1 if predictions must never fall as it rises, -1 if never rise, 0 if they may.
using Trends = std::map<std::string, int>;

// The table in param_table.cpp says what each of these means.
struct Params {
  explicit Params(Task task);

  bool has_classes() const { return task != Task::Regression; }

  // These parameters with a seed, drawn from the system if none was set.
  Params seeded() const;

  // Throws unless seeded.
  uint64_t seed() const;

  Task task;
  size_t n_estimators = 100;
  bool bootstrap = true;
  MaxSamples max_samples;
  Sampling sampling = Sampling::Uniform;
  bool oob_score = true;
  Criterion criterion = Criterion::Gini;
  MaxFeatures max_features;
  std::optional<size_t> max_depth;
  std::optional<size_t> max_leaf_nodes;
  Amount min_samples_split{2};
  Amount min_samples_leaf{1};
  double min_weight_fraction_leaf = 0;
  double min_impurity_split = 0;
  double min_impurity_decrease = 0;
  SplitSearch split_search = SplitSearch::Adaptive;
  ClassWeight class_weight;
  Trends monotonic_cst;
  bool quantiles = false;
  ImputeMethod impute_method = ImputeMethod::Proximity;
  size_t impute_max_iter = 10;
  std::optional<uint64_t> random_state;
  Voting voting = Voting::Soft;
  ClassValues cutoff;
  UnseenLevels unseen_levels = UnseenLevels::Warn;
  std::optional<size_t> n_jobs;
  bool verbose = false;
};

Task parse_task(std::string_view name);
const char *task_name(Task task);

}  // namespace rforest
