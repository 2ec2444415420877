// Holds each node of a tree to a brute-force search of that node's rows. Unlike a comparison with a
// second tree, this is not upset by ties.
#include <map>
#include <set>

#include "support/inside.hpp"
#include "support/support.hpp"

namespace rforest::test {
BOOST_AUTO_TEST_SUITE(growing)

// Sums are rounded to 30 bits of a node's weight or spread.
constexpr double kRounding = 1e-6;

struct Limits {
  size_t max_depth = 1000;
  size_t max_leaf_nodes = 0;  // none
  size_t min_samples_split = 2;
  size_t min_samples_leaf = 1;
  double min_weight_fraction_leaf = 0;
  double min_impurity_split = 0;
  double min_impurity_decrease = 0;

  Settings settings() const {
    using std::to_string;
    return {{"max_depth", to_string(max_depth)},
            {"max_leaf_nodes", max_leaf_nodes > 0 ? to_string(max_leaf_nodes) : "none"},
            {"min_samples_split", to_string(min_samples_split)},
            {"min_samples_leaf", to_string(min_samples_leaf)},
            {"min_weight_fraction_leaf", to_string(min_weight_fraction_leaf)},
            {"min_impurity_split", to_string(min_impurity_split)},
            {"min_impurity_decrease", to_string(min_impurity_decrease)}};
  }
};

class Auditor {
 public:
  Auditor(const Model &model, const Problem &problem, const Limits &limits)
      : forest_(inside(model)),
        tree_(forest_.trees.front()),
        y_(problem.y),
        limits_(limits),
        weights_(bags_of(model, problem.x, problem.y).front()),
        tree_weight_(std::reduce(weights_.begin(), weights_.end())) {
    for (const Series &column : problem.x.columns) {
      const size_t j = places_.size();
      // A tree that never splits on levels does not keep their order.
      const bool unknown = forest_.schema.is_categorical(j) && tree_.level_keys().empty();
      places_.push_back(tabulate(weights_.size(), [&](size_t row) {
        return unknown ? 0 : place_of(tree_, forest_.schema, j, column[row]);
      }));
    }
  }

  // Best first, which is as good an order as any where leaves are not limited.
  void check_tree() {
    Rows rows;
    for (size_t row = 0; row < weights_.size(); ++row) {
      if (weights_[row] > 0) rows.push_back(row);
    }
    open({0, 0, rows});
    for (size_t n_leaves = 1; !frontier_.empty();) {
      const auto [gain, node] = *frontier_.begin();
      frontier_.erase(frontier_.begin());
      if (tree_.is_leaf(node.id)) {
        BOOST_CHECK(gain == -kEndless || n_leaves == limits_.max_leaf_nodes);
        check_leaf(tree_.leaf_at(node.id), node.rows);
      } else {
        BOOST_CHECK(n_leaves++ != limits_.max_leaf_nodes);
        check_split(node, gain);
      }
    }
  }

 private:
  using Rows = std::vector<size_t>;
  struct Visit {
    uint32_t id;
    size_t depth;
    Rows rows;
  };

  double weight_of(const Rows &rows) const {
    double weight = 0;
    for (const size_t row : rows) weight += weights_[row];
    return weight;
  }

  // The share of each class, or the mean.
  Numbers values_of(const Rows &rows, const Series &y) const {
    Numbers values(std::max<size_t>(y.levels.size(), 1));
    for (const size_t row : rows) {
      if (y.levels.empty()) {
        values[0] += weights_[row] * y[row];
      } else {
        values[static_cast<size_t>(y[row])] += weights_[row];
      }
    }
    for (const double weight = weight_of(rows); double &value : values) value /= weight;
    return values;
  }

  // Weight times impurity.
  double cost_of(const Rows &rows) const {
    double cost = 0;
    for (const Series &y : y_.columns) {
      const Numbers values = values_of(rows, y);
      for (const size_t row : rows) {
        const double value = values[y.levels.empty() ? 0 : static_cast<size_t>(y[row])];
        const auto criterion = forest_.params.criterion;
        cost += weights_[row] * (criterion == Criterion::Gini ? 1 - value
                                 : criterion == Criterion::Entropy
                                     ? -std::log2(value)
                                     : (y[row] - value) * (y[row] - value));
      }
    }
    return cost / static_cast<double>(y_.columns.size());
  }

  std::array<Rows, 2> sides_of(const Rows &rows, const Split &split) const {
    std::array<Rows, 2> sides;
    for (const size_t row : rows) {
      sides[goes_left(split, places_[split.feature][row]) ? 0 : 1].push_back(row);
    }
    return sides;
  }

  // Infinite if a side is too small.
  double cost_of(const std::array<Rows, 2> &sides) const {
    for (const Rows &side : sides) {
      if (side.size() < limits_.min_samples_leaf) return kEndless;
      if (weight_of(side) < limits_.min_weight_fraction_leaf * tree_weight_) return kEndless;
    }
    return cost_of(sides[0]) + cost_of(sides[1]);
  }

  // -inf if the node must be a leaf.
  double best_gain(const Visit &node) const {
    const double cost = cost_of(node.rows);
    if (node.depth == limits_.max_depth || node.rows.size() < limits_.min_samples_split ||
        cost / weight_of(node.rows) <= limits_.min_impurity_split + 1e-20) {
      return -kEndless;
    }
    double gain = -kEndless;
    for (uint32_t j = 0; j < places_.size(); ++j) {
      std::set<double> thresholds;
      for (const size_t row : node.rows) {
        if (!std::isnan(places_[j][row])) thresholds.insert(places_[j][row]);
      }
      for (const double threshold : thresholds) {
        for (const bool missing_left : {false, true}) {
          gain = std::max(gain, cost - cost_of(sides_of(node.rows, {j, threshold, missing_left})));
        }
      }
    }
    return gain / tree_weight_ < limits_.min_impurity_decrease - 1e-12 ? -kEndless : gain;
  }

  void open(const Visit &node) { frontier_.emplace(best_gain(node), node); }

  void check_split(const Visit &node, double best) {
    const Split split = tree_.split(node.id);
    const auto sides = sides_of(node.rows, split);
    const double cost = cost_of(node.rows);
    BOOST_REQUIRE(best > -kEndless);
    BOOST_CHECK(near((cost - cost_of(sides)) / cost, best / cost, kRounding));

    const auto is_gap = [&](size_t row) { return std::isnan(places_[split.feature][row]); };
    const double lead = (weight_of(sides[0]) - weight_of(sides[1])) / weight_of(node.rows);
    if (std::ranges::none_of(node.rows, is_gap) && std::abs(lead) > kRounding) {
      BOOST_TEST(split.missing_left == (lead > 0));
    }
    open({tree_.left(node.id), node.depth + 1, sides[0]});
    open({tree_.right(node.id), node.depth + 1, sides[1]});
  }

  void check_leaf(uint32_t leaf, const Rows &rows) const {
    BOOST_TEST(tree_.leaf_rows(leaf) == rows.size());
    BOOST_CHECK(near(tree_.leaf_weight(leaf), weight_of(rows)));
    Numbers expected;
    for (const Series &y : y_.columns) {
      std::ranges::copy(values_of(rows, y), std::back_inserter(expected));
    }
    Numbers values(expected.size());
    if (forest_.outputs.has_classes()) {
      tree_.for_each_vote(
          leaf, [&](const Vote &vote) { values[vote.share] = vote.weight / weight_of(rows); });
    } else {
      std::ranges::copy(tree_.leaf_means(leaf), values.begin());
      BOOST_CHECK(near(tree_.leaf_variance(leaf), cost_of(rows) / weight_of(rows)));
    }
    BOOST_CHECK(near(values, expected));
  }

  const Forest &forest_;
  const Tree &tree_;
  const Frame &y_;
  Limits limits_;
  Numbers weights_;
  double tree_weight_;
  std::vector<Numbers> places_;                            // by feature, then row
  std::multimap<double, Visit, std::greater<>> frontier_;  // by best gain
};

// Under each criterion, with one output and several, with and without weights and bootstrap.
void audit(const Limits &limits) {
  uint64_t seed = 0;
  for (const std::string criterion : {"gini", "entropy", "squared_error"}) {
    for (int variant = 0; variant < 4; ++variant) {
      BOOST_TEST_INFO_SCOPE(criterion << ", variant " << variant);
      const bool regression = criterion == "squared_error";
      Problem problem = mixed_problem(90, regression ? 0 : 2 + variant, 1 + variant % 2, ++seed);
      if (variant >= 2) problem.x.weights = Dice(~seed).uniforms(90);
      const Settings settings{{"n_estimators", "1"},
                              {"criterion", criterion},
                              {"split_search", "exact"},
                              {"max_features", "all"},
                              {"bootstrap", variant % 3 == 0 ? "true" : "false"}};
      const Model model = fitted(regression ? "regression" : "classification", problem.x, problem.y,
                                 with(settings, limits.settings()));
      BOOST_TEST(inside(model).trees.front().n_leaves() > 1U);
      Auditor(model, problem, limits).check_tree();
    }
  }
}

BOOST_AUTO_TEST_CASE(a_full_tree_takes_the_best_split_at_every_node) { audit({}); }
BOOST_AUTO_TEST_CASE(max_depth_stops_it) { audit({.max_depth = 3}); }
BOOST_AUTO_TEST_CASE(max_leaf_nodes_grows_it_best_first) { audit({.max_leaf_nodes = 6}); }
BOOST_AUTO_TEST_CASE(min_samples_split_stops_it) { audit({.min_samples_split = 12}); }
BOOST_AUTO_TEST_CASE(min_samples_leaf_limits_its_splits) { audit({.min_samples_leaf = 7}); }
BOOST_AUTO_TEST_CASE(min_weight_fraction_leaf_limits_its_splits) {
  audit({.min_weight_fraction_leaf = 0.087});
}
BOOST_AUTO_TEST_CASE(min_impurity_split_stops_it) { audit({.min_impurity_split = 0.213}); }
BOOST_AUTO_TEST_CASE(min_impurity_decrease_stops_it) { audit({.min_impurity_decrease = 0.0123}); }

BOOST_AUTO_TEST_SUITE_END()
}  // namespace rforest::test
