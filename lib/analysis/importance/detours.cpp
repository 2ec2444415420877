// As in an ordinary walk, many paths advance together. Lists are filtered without branches: each
// item is written, and the end moves past it only if it is to stay.
#include "analysis/importance/detours.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

namespace rforest {
namespace {

using ByPath = std::array<uint32_t, kWalkSize>;

}  // namespace

std::span<const Detour> DetourWalker::walk(const Tree &tree, std::span<const uint32_t> rows,
                                           const uint32_t *donors, uint32_t *ends) {
  const std::span<Detour> detours = keep_first(find_forks(tree, rows, donors, ends));
  for (size_t first = 0; first < detours.size(); first += kWalkSize) {
    const size_t count = std::min(kWalkSize, detours.size() - first);
    follow(tree, rows.data(), donors, detours.subspan(first, count));
  }
  return detours;
}

// A level at a time, so that each path's forks are listed from the root down.
std::span<Detour> DetourWalker::find_forks(const Tree &tree, std::span<const uint32_t> rows,
                                           const uint32_t *donors, uint32_t *ends) {
  ByPath paths;
  ByPath open_rows;
  ByPath open_donors;
  ByPath nodes{};
  std::iota(paths.begin(), paths.end(), 0);
  std::ranges::copy(rows, open_rows.begin());
  std::copy_n(donors, rows.size(), open_donors.begin());

  size_t n_forks = 0;
  for (size_t n_open = rows.size(); n_open > 0;) {
    const size_t n_paths = std::exchange(n_open, 0);
    ByPath own = nodes;
    ByPath other = nodes;
    step_rows(tree, block_, {open_rows.data(), n_paths}, own.data());
    step_rows(tree, block_, {open_donors.data(), n_paths}, other.data());

    detours_.resize(std::max(detours_.size(), n_forks + n_paths));
    for (size_t i = 0; i < n_paths; ++i) {
      detours_[n_forks] = {paths[i], tree.feature(nodes[i]), other[i]};
      n_forks += own[i] != other[i] ? 1 : 0;
      const bool has_moved = own[i] != nodes[i];
      nodes[n_open] = ends[paths[i]] = own[i];
      paths[n_open] = paths[i];
      open_rows[n_open] = open_rows[i];
      open_donors[n_open] = open_donors[i];
      n_open += has_moved ? 1 : 0;
    }
  }
  return {detours_.data(), n_forks};
}

// A row that has left its path for a feature never reaches that feature's later forks.
std::span<Detour> DetourWalker::keep_first(std::span<Detour> forks) {
  const auto word_of = [&](const Detour &fork) -> uint64_t & {
    return has_forked_[fork.feature / 64 * kWalkSize + fork.path];
  };
  size_t n_kept = 0;
  for (const Detour fork : forks) {
    const uint64_t bit = uint64_t{1} << fork.feature % 64;
    forks[n_kept] = fork;
    n_kept += (word_of(fork) & bit) == 0 ? 1 : 0;
    word_of(fork) |= bit;
  }
  for (const Detour &fork : forks.first(n_kept)) word_of(fork) = 0;
  return forks.first(n_kept);
}

// Takes up to kWalkSize detours to their ends.
void DetourWalker::follow(const Tree &tree, const uint32_t *rows, const uint32_t *donors,
                          std::span<Detour> detours) const {
  constexpr size_t kStepsAtOnce = 3;
  struct Open {
    std::array<uint32_t, 2> row_and_donor;
    uint32_t feature;
    uint32_t index;
  };
  std::array<Open, kWalkSize> open;
  ByPath nodes;
  for (uint32_t i = 0; i < detours.size(); ++i) {
    const auto [path, feature, node] = detours[i];
    open[i] = {{rows[path], donors[path]}, feature, i};
    nodes[i] = node;
  }

  for (size_t n_open = detours.size(); n_open > 0;) {
    const size_t n_paths = std::exchange(n_open, 0);
    for (size_t n_steps = 0; n_steps < kStepsAtOnce; ++n_steps) {
      ByPath sources;  // the rows whose values decide
      for (size_t i = 0; i < n_paths; ++i) {
        sources[i] = open[i].row_and_donor[tree.feature(nodes[i]) == open[i].feature ? 1 : 0];
      }
      step_rows(tree, block_, {sources.data(), n_paths}, nodes.data());
    }
    for (size_t i = 0; i < n_paths; ++i) {
      const uint32_t node = detours[open[i].index].node = nodes[n_open] = nodes[i];
      open[n_open] = open[i];
      n_open += tree.is_leaf(node) ? 0 : 1;
    }
  }
}

}  // namespace rforest
