// Trees store statistics only at their leaves. Those of the other nodes are derived here.
#pragma once

#include <cstdint>
#include <functional>
#include <span>

#include "model/tree.hpp"
#include "params/params.hpp"

namespace rforest {

// A class's share of a node's weight, or an output's mean.
struct NodeValue {
  uint32_t share;  // see Outputs
  double value;
};

// Impurity is averaged over outputs, and entropy is in bits.
struct NodeStats {
  uint32_t n_rows;  // distinct
  double weight;
  double impurity;
  double gain;  // how much the node's split lowers weight times impurity; 0 at a leaf
  std::span<const NodeValue> values;  // by ascending share, without the classes that are absent
};

// Visits children before their parent. The values last only until `visit` returns.
void for_each_node(const Tree &tree, Criterion criterion, size_t n_outputs,
                   const std::function<void(uint32_t node, const NodeStats &stats)> &visit);

}  // namespace rforest
