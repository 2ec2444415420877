// The proximity of two rows is the share of trees in which they reach one leaf. Everything in this
// folder starts from the leaves, which take memory in proportion to rows × trees.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "analysis/proximity/leaf_members.hpp"
#include "model/forest.hpp"
#include "runtime/limits.hpp"

namespace rforest {

// The leaf that each of some rows reaches in each tree.
class Leaves {
 public:
  // `x` has been matched to the forest's schema.
  Leaves(const Forest &forest, const Table &x, Call &call);

  size_t n_rows() const { return n_rows_; }
  size_t n_trees() const { return by_tree_.size(); }
  size_t n_leaves(size_t tree) const { return n_leaves_[tree]; }
  std::span<const uint32_t> in(size_t tree) const { return by_tree_[tree]; }

  // Keeps only `rows`, which are then numbered in that order.
  void keep(std::span<const uint32_t> rows, Call &call);

  // Divides each leaf by class, and numbers only the parts that hold a row. Rows are in order of
  // class, and each class stops at one of `class_ends`.
  void divide(std::span<const size_t> class_ends, Call &call);

  // By tree.
  std::vector<LeafMembers> members(Call &call) const;

 private:
  size_t n_rows_;
  std::vector<size_t> n_leaves_;
  std::vector<std::vector<uint32_t>> by_tree_;
};

// The rows of `x` that have a weight.
std::vector<uint32_t> present_rows(const Table &x);

// Counts the leaves that one row shares with each other, at a cost that follows its leaf-mates.
class MateCounter {
 public:
  explicit MateCounter(size_t n_rows) : counts_(n_rows), mates_(n_rows + 1) {}

  void add(std::span<const uint32_t> members) {
    size_t n_mates = n_mates_;
    for (const uint32_t row : members) {
      mates_[n_mates] = row;
      n_mates += counts_[row]++ == 0 ? 1 : 0;
    }
    n_mates_ = n_mates;
  }

  // The rows with a count, which may be put in any order.
  std::span<uint32_t> mates() { return {mates_.data(), n_mates_}; }
  uint32_t &count(uint32_t row) { return counts_[row]; }

  void clear() {
    for (const uint32_t row : mates()) counts_[row] = 0;
    n_mates_ = 0;
  }

 private:
  std::vector<uint32_t> counts_;
  std::vector<uint32_t> mates_;
  size_t n_mates_ = 0;
};

}  // namespace rforest
