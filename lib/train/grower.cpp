#include "train/grower.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <queue>
#include <tuple>
#include <utility>

namespace rforest {
namespace {

// Without a bit count, which the oldest CPUs lack and which `count` is too small to need.
bool has_at_least(RowSet set, size_t count) {
  for (size_t i = 1; i < count; ++i) set &= set - 1;
  return set != 0;
}

}  // namespace

Grower::Grower(const TrainingPlan &plan, Call &call)
    : plan_(plan),
      call_(call),
      levels_(plan),
      finder_(plan, levels_, rows_, call),
      targets_(NodeTargets::make(plan)),
      tree_(plan.set.schema.size(), plan.set.outputs.n_shares()) {
  if (Twig::suits(plan)) twig_.emplace(plan, levels_);
}

Tree Grower::grow(uint64_t tree_seed) {
  plan_.sampler.draw(tree_seed, bag_);
  root_ = rows_.fill(plan_, bag_, [] { return true; });
  targets_->load(rows_.of(root_));
  rules_ = rules_for(targets_->weight());
  levels_.choose(bag_, rows_.of(root_).rows, tree_seed);
  finder_.start_tree(tree_seed);
  if (twig_) twig_->start_tree(tree_seed);
  tree_.start(2 * size_t{root_.size()});
  unsettled_.clear();
  uses_levels_ = false;

  if (const auto max_leaves = plan_.params.max_leaf_nodes) {
    grow_best_first(*max_leaves);
  } else {
    frontier_.clear();
    grow_depth_first(root_, [this](const Node &node) { return grow_twig(node); });
  }
  settle_thresholds();
  return tree_.finish(tree_seed, uses_levels_ ? levels_.positions() : std::span<const float>());
}

Grower::Rules Grower::rules_for(double tree_weight) const {
  const Params &params = plan_.params;
  const auto n_rows = static_cast<double>(plan_.sampler.n_rows());
  const auto rows_of = [&](Amount amount) {
    return static_cast<size_t>(std::min(std::ceil(amount.of(n_rows)), n_rows + 1));
  };
  const size_t leaf_rows = rows_of(params.min_samples_leaf);
  return {.max_depth = params.max_depth.value_or(SIZE_MAX),
          .least_split_rows = std::max(rows_of(params.min_samples_split), 2 * leaf_rows),
          .least_leaf_rows = static_cast<int32_t>(leaf_rows),
          .least_leaf_weight = params.min_weight_fraction_leaf * tree_weight,
          .least_gain = params.min_impurity_decrease * tree_weight};
}

// Leaves the node loaded in targets_.
inline bool Grower::may_split(const Node &node) {
  targets_->load(rows_.of(node));
  return !targets_->is_pure() && node.depth < rules_.max_depth &&
         node.size() >= rules_.least_split_rows &&
         targets_->weight() >= 2 * rules_.least_leaf_weight;
}

// The node is loaded.
inline std::optional<Choice> Grower::choose_split(Node &node) {
  constexpr size_t kCellsBetweenPolls = size_t{1} << 18;
  rows_since_poll_ += node.size();
  if (rows_since_poll_ * plan_.max_features > kCellsBetweenPolls) {
    rows_since_poll_ = 0;
    call_.poll();
  }
  const NodeSums &sums = targets_->make_sums(rules_.least_leaf_weight, rules_.least_leaf_rows);
  const double least_impurity = plan_.params.min_impurity_split;
  if (least_impurity > 0 && targets_->impurity() <= least_impurity) return std::nullopt;

  const auto choice = finder_.best_split(node, sums);
  if (choice && rules_.least_gain > 0 && targets_->gain(choice->cut) < rules_.least_gain) {
    return std::nullopt;
  }
  return choice;
}

// The node is loaded, with its sums. Under a constraint, the sides may not cross the middle between
// their values, and so neither may any two leaves below them.
Division Grower::divide(const Node &node, const Choice &choice) {
  Division division = finder_.divide(node, targets_->sums(), choice);
  const int trend = plan_.trends.empty() ? 0 : plan_.trends[division.split.feature];
  if (trend == 0) return division;

  const auto value_of = [&](const Node &side) {
    targets_->load(rows_.of(side));
    return node.bounds.clamp(targets_->value());
  };
  const double middle = std::midpoint(value_of(division.left), value_of(division.right));
  (trend > 0 ? division.left : division.right).bounds.greatest = middle;
  (trend > 0 ? division.right : division.left).bounds.least = middle;
  return division;
}

void Grower::add_split(const DraftSplit &split) {
  constexpr size_t kSettledAtOnce = 128;
  unsettled_.emplace_back(tree_.add_split(split.feature, split.missing_left), split);
  if (unsettled_.size() == kSettledAtOnce) settle_thresholds();
}

void Grower::settle_thresholds() {
  for (const auto &[node, split] : unsettled_) {
    tree_.set_threshold(node, finder_.threshold_of(split));
    uses_levels_ |= plan_.set.schema.is_categorical(split.feature);
  }
  unsettled_.clear();
}

// `took_over(node)` may grow the whole subtree of a node that is loaded and may be split.
template <class TookOver>
void Grower::grow_depth_first(const Node &root, const TookOver &took_over) {
  const size_t n_waiting = frontier_.size();
  for (Node node = root;;) {
    const bool is_open = may_split(node);
    if (!is_open || !took_over(node)) {
      if (const auto choice = is_open ? choose_split(node) : std::nullopt) {
        const Division division = divide(node, *choice);
        add_split(division.split);
        frontier_.push_back(division.right);
        node = division.left;
        continue;
      }
      targets_->add_leaf(tree_);
    }
    if (frontier_.size() == n_waiting) return;
    node = frontier_.back();
    frontier_.pop_back();
  }
}

// Returns false unless the loaded node makes a twig. A node of it that gets no cut is a leaf, or
// else needs the full search.
bool Grower::grow_twig(const Node &root) {
  if (root.size() > kTwigRows || !twig_ || rules_.least_leaf_rows > 1) return false;
  const NodeSums &sums = targets_->make_sums();
  if (sums.is_uneven) return false;

  Twig &twig = *twig_;
  std::array<std::pair<RowSet, uint32_t>, kTwigRows> waiting;  // with their depths
  size_t n_waiting = 0;
  RowSet set = twig.load(rows_.of(root), sums);
  for (Node node = root;;) {
    const bool may_cut =
        node.depth < rules_.max_depth && has_at_least(set, rules_.least_split_rows);
    if (const auto cut = may_cut ? twig.best_cut(set) : std::nullopt) {
      add_split({cut->feature, cut->missing_left, cut->between, kMissing});
      waiting[n_waiting++] = {cut->right, ++node.depth};
      set &= ~cut->right;
      continue;
    }
    twig.place(set, node, rows_);
    grow_depth_first(node, [](const Node &) { return false; });
    if (n_waiting == 0) return true;
    node.begin = node.end;
    std::tie(set, node.depth) = waiting[--n_waiting];
  }
}

// The builder takes nodes in preorder, so the tree is first sketched and then written out.
void Grower::grow_best_first(size_t max_leaves) {
  struct Sketched {
    Node node;
    Choice choice;
    DraftSplit split;
    size_t left;  // 0 for a leaf; the right child follows
  };
  std::vector<Sketched> sketch;
  // Of equal gains, the earliest node's is greatest.
  std::priority_queue<std::pair<double, ptrdiff_t>> by_gain;

  const auto add_node = [&](Node node) {
    node.n_constant = 0;
    const auto choice = may_split(node) ? choose_split(node) : std::nullopt;
    if (choice) by_gain.emplace(targets_->gain(choice->cut), -std::ssize(sketch));
    sketch.push_back({node, choice.value_or(Choice{}), {}, 0});
  };
  add_node(root_);
  for (size_t n_leaves = 1; n_leaves < max_leaves && !by_gain.empty(); ++n_leaves) {
    Sketched &best = sketch[static_cast<size_t>(-by_gain.top().second)];
    by_gain.pop();
    targets_->load(rows_.of(best.node));
    targets_->make_sums();
    const auto [split, left, right] = divide(best.node, best.choice);
    best.split = split;
    best.left = sketch.size();
    add_node(left);
    add_node(right);
  }

  for (std::vector<size_t> pending{0}; !pending.empty();) {
    const Sketched &next = sketch[pending.back()];
    pending.pop_back();
    if (next.left == 0) {
      targets_->load(rows_.of(next.node));
      targets_->add_leaf(tree_);
    } else {
      add_split(next.split);
      pending.insert(pending.end(), {next.left + 1, next.left});
    }
  }
}

}  // namespace rforest
