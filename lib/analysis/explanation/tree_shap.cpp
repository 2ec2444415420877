#include "analysis/explanation/tree_shap.hpp"

#include <algorithm>
#include <array>

namespace rforest {

TreeShap::TreeShap(const LeafShares &shares, size_t n_lanes, size_t most_points, Call &call)
    : shares_(shares),
      schema_(shares.forest().schema),
      call_(call),
      most_lanes_(n_lanes),
      most_points_(most_points),
      is_mirror_(shares.forest().outputs.n_shares()),
      cells_(n_lanes, schema_.size()),
      sums_(is_mirror_.size() * schema_.size() * n_lanes),
      passages_(schema_.size()) {
  const Outputs &outputs = shares.forest().outputs;
  for (size_t o = 0; o < outputs.size(); ++o) {
    if (outputs[o].n_classes() == 2) is_mirror_[outputs.first_share(o) + 1] = true;
  }
  levels_.push_back({Buffer<double>(most_points * n_lanes), {}});
  std::fill_n(levels_.front().reach.data(), most_points * n_lanes, 1);
}

void TreeShap::start(const Table &x, size_t first_row, size_t n_rows) {
  cells_.load(x, first_row, n_rows);
  shape_.n_lanes = round_up(n_rows, kLaneStep);
  std::fill_n(sums_.data(), offset_of(is_mirror_.size(), 0), 0);
}

void TreeShap::add_tree(size_t t, const Quadrature &rule) {
  constexpr size_t kStepsBetweenPolls = 1024;
  t_ = t;
  tree_ = &shares_.forest().trees[t];
  shape_.rule = &rule;
  if (tree_->is_leaf(0)) return;
  find_weights();

  path_ = {{0, 0, {}, rows_going_left(0), 0}};
  for (size_t n_steps = 0; path_.size() > 1 || path_.back().n_children_done < 2; ++n_steps) {
    if (n_steps % kStepsBetweenPolls == 0) call_.poll();
    if (path_.back().n_children_done < 2) {
      enter_child();
    } else {
      leave();
    }
  }
  for (const Yield &yield : yields_) free_curves_.push_back(yield.curve);
  yields_.clear();
}

double TreeShap::sum(size_t lane, size_t share, size_t feature) const {
  if (is_mirror_[share]) return 0 - sums_[offset_of(share - 1, feature) + lane];  // never -0
  return sums_[offset_of(share, feature) + lane];
}

size_t TreeShap::offset_of(size_t share, size_t feature) const {
  return (share * schema_.size() + feature) * shape_.n_lanes;
}

void TreeShap::find_weights() {
  weights_.resize(tree_->n_nodes());
  for (auto node = static_cast<uint32_t>(weights_.size()); node-- > 0;) {
    weights_[node] = tree_->is_leaf(node)
                         ? tree_->leaf_weight(tree_->leaf_at(node))
                         : weights_[tree_->left(node)] + weights_[tree_->right(node)];
  }
}

LaneSet TreeShap::rows_going_left(uint32_t node) {
  const Split split = tree_->split(node);
  const double *cells = cells_.column(split.feature);
  std::array<double, kMostLanes> positions;
  if (schema_.is_categorical(split.feature)) {
    for (size_t lane = 0; lane < shape_.n_lanes; ++lane) {
      positions[lane] = position_of(schema_, *tree_, split.feature, cells[lane]);
    }
    cells = positions.data();
  }
  return kernels_.going_left(split, cells, shape_.n_lanes);
}

void TreeShap::enter_child() {
  const Step &parent = path_.back();
  const uint32_t node = tree_->left(parent.node) + parent.n_children_done;
  Passage &passage = passages_[tree_->feature(parent.node)];
  const Edge edge{passage, weights_[node] / weights_[parent.node],
                  parent.n_children_done == 0 ? parent.going_left : ~parent.going_left};
  passage = edge.after();
  if (tree_->is_leaf(node)) {
    path_.push_back({node, 2, edge, 0, yields_.size()});
    add_leaf_yields(tree_->leaf_at(node));
  } else {
    path_.push_back({node, 0, edge, rows_going_left(node), yields_.size()});
    descend();
  }
}

void TreeShap::descend() {
  const size_t depth = path_.size() - 1;
  if (depth == levels_.size()) {
    levels_.push_back(
        {Buffer<double>(most_points_ * most_lanes_), Buffer<double>(most_points_ * kEdgeTerms)});
  }
  kernels_.descend(shape_, path_.back().edge, levels_[depth - 1].reach.data(),
                   levels_[depth].reach.data(), levels_[depth].terms.data());
}

void TreeShap::add_leaf_yields(uint32_t leaf) {
  shares_.for_each_term(t_, leaf, [&](size_t share, double term) {
    if (is_mirror_[share]) return;
    if (yields_.size() == path_.back().first_yield) descend();
    yields_.push_back({share, new_curve()});
    kernels_.scale(shape_, levels_[path_.size() - 1].reach.data(), term, yields_.back().curve);
  });
}

void TreeShap::leave() {
  const Step step = path_.back();
  path_.pop_back();
  Step &parent = path_.back();
  const uint32_t feature = tree_->feature(parent.node);
  for (const auto &[share, curve] : std::span(yields_).subspan(step.first_yield)) {
    kernels_.credit(shape_, step.edge, levels_[path_.size()].terms.data(), curve,
                    &sums_[offset_of(share, feature)]);
  }
  passages_[feature] = step.edge.before;
  if (++parent.n_children_done == 2) merge_yields(parent.first_yield, step.first_yield);
}

void TreeShap::merge_yields(size_t first_left, size_t first_right) {
  merged_.clear();
  size_t left = first_left;
  for (const Yield &right : std::span(yields_).subspan(first_right)) {
    while (left < first_right && yields_[left].share <= right.share) {
      merged_.push_back(yields_[left++]);
    }
    if (merged_.empty() || merged_.back().share != right.share) {
      merged_.push_back(right);
    } else {
      kernels_.add(shape_, right.curve, merged_.back().curve);
      free_curves_.push_back(right.curve);
    }
  }
  while (left < first_right) merged_.push_back(yields_[left++]);
  yields_.resize(first_left);
  for (const Yield &yield : merged_) yields_.push_back(yield);
}

double *TreeShap::new_curve() {
  if (free_curves_.empty()) return curves_.emplace_back(most_points_ * most_lanes_).data();
  double *curve = free_curves_.back();
  free_curves_.pop_back();
  return curve;
}

}  // namespace rforest
