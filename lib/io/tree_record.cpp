#include "io/tree_record.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>

namespace rforest {
namespace {

// A list of numbers that is filled, or used up, from the front.
struct List {
  std::vector<double> values;
  size_t n_taken = 0;

  void add(double value) { values.push_back(value); }
  double take() {
    if (n_taken == values.size()) fail_as_damaged("a tree's list is too short");
    return values[n_taken++];
  }
};

struct TreeRecord {
  List tags;             // by node: 0 for a leaf, or 1 + 4 feature + 2 is_fine + missing_left
  List thresholds;       // by split whose threshold is a float
  List fine_thresholds;  // by other split
  List level_positions;  // by level of each categorical feature split on
  List leaf_rows;
  List leaf_weights;
  List outcomes;  // by leaf: a share, or n_shares + its number of votes; regression: has_variance
  List vote_shares;  // by vote
  List values;       // by vote, its weight; regression: by leaf and output, the mean
  List variances;    // by leaf that has one
  List y_counts;     // by leaf and output, if the tree keeps values of y
  List y_values;     // by value
  List y_weights;    // by value, the weight so far

  std::array<List *, 13> lists() {
    return {&tags,         &thresholds, &fine_thresholds, &level_positions, &leaf_rows,
            &leaf_weights, &outcomes,   &vote_shares,     &values,          &variances,
            &y_counts,     &y_values,   &y_weights};
  }
};

// Calls `action` with the slot of each level of the categorical features that are `used`.
template <class Action>
void for_each_level_slot(const Schema &schema, const std::vector<bool> &used,
                         const Action &action) {
  for (const size_t j : schema.features_with_levels()) {
    if (!schema.is_categorical(j) || !used[j]) continue;
    for (size_t level = 0; level < schema.field(j).levels().size(); ++level) {
      action(schema.first_slot(j) + level);
    }
  }
}

void record_split(TreeRecord &record, const Split &split) {
  const bool is_fine = static_cast<float>(split.threshold) != split.threshold;
  record.tags.add(1 + 4 * split.feature + (is_fine ? 2 : 0) + (split.missing_left ? 1 : 0));
  (is_fine ? record.fine_thresholds : record.thresholds).add(split.threshold);
}

Split take_split(TreeRecord &record, uint32_t tag) {
  const double threshold = ((tag & 2) != 0 ? record.fine_thresholds : record.thresholds).take();
  expect(!std::isnan(threshold), "a threshold is not a number");
  return {tag / 4, threshold, (tag & 1) != 0};
}

void record_leaf(TreeRecord &record, const Outputs &outputs, const Tree &tree, uint32_t leaf) {
  record.tags.add(0);
  record.leaf_rows.add(tree.leaf_rows(leaf));
  record.leaf_weights.add(tree.leaf_weight(leaf));
  if (!outputs.has_classes()) {
    for (const double mean : tree.leaf_means(leaf)) record.values.add(mean);
    record.outcomes.add(tree.leaf_variance(leaf) > 0 ? 1 : 0);
    if (tree.leaf_variance(leaf) > 0) record.variances.add(tree.leaf_variance(leaf));
  } else if (tree.is_pure(leaf)) {
    record.outcomes.add(tree.pure_share(leaf));
  } else {
    record.outcomes.add(static_cast<double>(outputs.n_shares() + tree.mixed_votes(leaf).size()));
    for (const Vote &vote : tree.mixed_votes(leaf)) {
      record.vote_shares.add(vote.share);
      record.values.add(vote.weight);
    }
  }
}

double take_positive(List &list) {
  const double value = list.take();
  expect(value > 0 && std::isfinite(value), "a weight or variance is out of range");
  return value;
}

void take_votes(TreeRecord &record, const Outputs &outputs, double weight,
                std::vector<Vote> &votes) {
  const size_t n_shares = outputs.n_shares();
  const uint32_t outcome =
      index_below(record.outcomes.take(), 2 * n_shares + 1, "a leaf has no such class");
  votes.clear();
  if (outcome < n_shares) votes.push_back({outcome, weight});
  for (size_t i = n_shares; i < outcome; ++i) {
    const uint32_t share =
        index_below(record.vote_shares.take(), n_shares, "a leaf has no such class");
    expect(votes.empty() || share > votes.back().share, "a leaf's classes are out of order");
    votes.push_back({share, take_positive(record.values)});
  }
  size_t n_outputs = 0;
  for (const Vote &vote : votes) {
    if (n_outputs < outputs.size() && vote.share >= outputs.first_share(n_outputs)) ++n_outputs;
    expect(vote.share < outputs.first_share(n_outputs), "a leaf lacks an output");
  }
  expect(n_outputs == outputs.size(), "a leaf lacks an output");
}

void record_leaf_values(TreeRecord &record, size_t n_outputs, const Tree &tree) {
  for (uint32_t leaf = 0; leaf < tree.n_leaves(); ++leaf) {
    for (size_t o = 0; o < n_outputs; ++o) {
      record.y_counts.add(static_cast<double>(tree.leaf_values(leaf, o).size()));
      for (const auto &[value, weight_so_far] : tree.leaf_values(leaf, o)) {
        record.y_values.add(value);
        record.y_weights.add(weight_so_far);
      }
    }
  }
}

LeafValues take_leaf_values(TreeRecord &record, size_t n_lists) {
  LeafValues values;
  for (size_t i = 0; i < n_lists; ++i) {
    LeafValue last{-HUGE_VAL, 0};
    uint32_t n_left =
        index_below(record.y_counts.take(), UINT32_MAX, "a leaf's size is out of range");
    for (; n_left > 0; --n_left) {
      const LeafValue next{record.y_values.take(), take_positive(record.y_weights)};
      expect(std::isfinite(next.value) && next.value > last.value &&
                 next.weight_so_far >= last.weight_so_far,
             "a leaf's values are out of order");
      values.add(last = next);
    }
    values.end_list();
  }
  return values;
}

}  // namespace

void write_tree(Writer &out, const Forest &forest, const Tree &tree) {
  TreeRecord record;
  std::vector<bool> used(forest.schema.size());
  for (std::vector<uint32_t> pending{0}; !pending.empty();) {
    const uint32_t node = pending.back();
    pending.pop_back();
    if (tree.is_leaf(node)) {
      record_leaf(record, forest.outputs, tree, tree.leaf_at(node));
      continue;
    }
    record_split(record, tree.split(node));
    used[tree.feature(node)] = true;
    pending.push_back(tree.right(node));
    pending.push_back(tree.left(node));
  }
  for_each_level_slot(forest.schema, used,
                      [&](size_t slot) { record.level_positions.add(tree.level_position(slot)); });
  if (tree.has_leaf_values()) record_leaf_values(record, forest.outputs.size(), tree);

  out.word(tree.seed());
  for (const List *list : record.lists()) out.numbers(list->values);
}

Tree read_tree(Reader &in, const Forest &forest, TreeBuilder &builder) {
  const Schema &schema = forest.schema;
  const uint64_t seed = in.word();
  TreeRecord record;
  for (List *list : record.lists()) list->values = in.numbers();
  const size_t n_nodes = record.tags.values.size();
  expect(n_nodes < size_t{1} << 30, "a tree has too many nodes");

  builder.start(n_nodes);
  std::vector<bool> used(schema.size());
  std::vector<Vote> votes;
  std::vector<double> means(forest.outputs.size());
  while (!builder.is_complete()) {
    const uint32_t tag =
        index_below(record.tags.take(), 4 * schema.size() + 1, "a split has no such feature");
    if (tag > 0) {
      const Split split = take_split(record, tag - 1);
      builder.add_split(split);
      used[split.feature] = true;
      continue;
    }
    const uint32_t n_rows =
        index_below(record.leaf_rows.take(), UINT32_MAX, "a leaf's size is out of range");
    const double weight = take_positive(record.leaf_weights);
    if (forest.outputs.has_classes()) {
      take_votes(record, forest.outputs, weight, votes);
      builder.add_leaf(n_rows, weight, votes);
    } else {
      for (double &mean : means)
        expect(std::isfinite(mean = record.values.take()), "a leaf's mean is not finite");
      builder.add_leaf(n_rows, weight, means,
                       record.outcomes.take() != 0 ? take_positive(record.variances) : 0);
    }
  }

  std::vector<float> positions;
  const auto uses_levels = [&](size_t j) { return schema.is_categorical(j) && used[j]; };
  if (std::ranges::any_of(schema.features_with_levels(), uses_levels))
    positions.resize(schema.n_level_slots());
  for_each_level_slot(schema, used, [&](size_t slot) {
    positions[slot] = static_cast<float>(record.level_positions.take());
    expect(std::isfinite(positions[slot]), "a level's position is not finite");
  });
  Tree tree = builder.finish(seed, positions);
  if (!forest.outputs.has_classes() && !record.y_counts.values.empty()) {
    tree.keep(take_leaf_values(record, tree.n_leaves() * forest.outputs.size()));
  }
  for (const List *list : record.lists())
    expect(list->n_taken == list->values.size(), "a tree's list is too long");
  return tree;
}

}  // namespace rforest
