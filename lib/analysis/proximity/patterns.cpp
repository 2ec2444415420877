#include "analysis/proximity/patterns.hpp"

#include <algorithm>
#include <string_view>
#include <unordered_map>

#include "runtime/parallel.hpp"

namespace rforest {

Patterns::Patterns(const Leaves &leaves, std::span<const uint32_t> ascending_rows, Call &call)
    : n_trees_(leaves.n_trees()), leaves_(ascending_rows.size() * n_trees_) {
  constexpr size_t kRowsAtOnce = 256;
  LeafMembers by_first_leaf;
  by_first_leaf.assign(leaves.in(0), leaves.n_leaves(0), ascending_rows);
  const std::span rows = by_first_leaf.all();
  parallel_for(call, "listing patterns", ceil_div(rows.size(), kRowsAtOnce),
               [&](size_t task, size_t) {
                 const size_t end = std::min((task + 1) * kRowsAtOnce, rows.size());
                 for (size_t t = 0; t < n_trees_; ++t) {
                   for (size_t i = task * kRowsAtOnce; i < end; ++i) {
                     leaves_[i * n_trees_ + t] = leaves.in(t)[rows[i]];
                   }
                 }
               });

  // Each row's leaves move up to just after the patterns so far, and stay there if they are new.
  std::unordered_map<std::string_view, uint32_t> numbers(rows.size());
  std::vector<uint32_t> pattern_of_row(leaves.n_rows());
  for (size_t i = 0; i < rows.size(); ++i) {
    if (i % kRowsAtOnce == 0) call.poll();
    uint32_t *next = &leaves_[size() * n_trees_];
    if (i > size()) std::copy_n(&leaves_[i * n_trees_], n_trees_, next);
    const std::string_view bytes(reinterpret_cast<const char *>(next), n_trees_ * sizeof(*next));
    const auto [entry, is_new] = numbers.try_emplace(bytes, static_cast<uint32_t>(size()));
    if (is_new) first_rows_.push_back(rows[i]);
    pattern_of_row[rows[i]] = entry->second;
  }
  rows_.assign(pattern_of_row, size(), rows);
}

}  // namespace rforest
