// A row's neighbours are found by counting the members of its leaves. Where leaves are large, the
// smallest are counted first: once fewer trees are left than the k-th neighbour is known to share,
// no row that has not yet turned up can be among the k, and the few that still can are compared
// with the row directly. The result is the same as from counting everything.
#include "analysis/proximity/nearest.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <optional>

#include "analysis/proximity/patterns.hpp"
#include "runtime/parallel.hpp"

namespace rforest {
namespace {

constexpr Limit kNeighbourLimit{kRowLimit.most, "neighbours for each row"};

struct Neighbour {
  uint32_t row;
  uint32_t n_trees;  // in which it shares the leaf
};

// Finds the `k` nearest rows, for one pattern at a time on one thread.
class Search {
 public:
  // `members` lists the patterns in each leaf.
  Search(const Patterns &patterns, std::span<const LeafMembers> members, size_t k)
      : patterns_(patterns),
        members_(members),
        k_(k),
        comparison_cost_(members.size() / 4 + 16),
        counter_(patterns.size()) {}

  // Nearest first. Fewer than k if no more share a leaf.
  std::span<const Neighbour> run(std::span<const uint32_t> leaves) {
    leaves_ = leaves;
    const std::span<uint32_t> best = best_of(count_mates());
    found_.clear();
    for (const uint32_t pattern : best) {
      const auto rows = patterns_.rows(pattern);
      const uint32_t n_trees = counter_.count(pattern);
      if (found_.size() == k_ && n_trees < found_.back().n_trees) break;
      const auto n_before = std::ssize(found_);
      for (const uint32_t row : rows.first(std::min(k_, rows.size()))) {
        found_.push_back({row, n_trees});
      }
      if (n_before > 0 && !is_nearer(found_[n_before - 1], found_[n_before])) {
        std::ranges::inplace_merge(found_, found_.begin() + n_before, is_nearer);
      }
      found_.resize(std::min(k_, found_.size()));
    }
    counter_.clear();
    return found_;
  }

 private:
  static bool is_nearer(const Neighbour &a, const Neighbour &b) {
    return a.n_trees != b.n_trees ? a.n_trees > b.n_trees : a.row < b.row;
  }

  // Returns patterns, with their full counts in counter_, that include the nearest.
  std::span<uint32_t> count_mates() {
    lists_.clear();
    size_t work_left = 0;
    for (size_t t = 0; t < members_.size(); ++t) {
      work_left += lists_.emplace_back(members_[t].of(leaves_[t])).size();
    }
    // Tries to stop early come ever further apart, so that they cost less than the counting.
    size_t next_try = 4 * (k_ + 8) * comparison_cost_;
    if (work_left > 2 * next_try) {
      std::ranges::sort(lists_, {}, &std::span<const uint32_t>::size);
    } else {
      next_try = SIZE_MAX;
    }
    size_t work_done = 0;
    for (size_t i = 0; i < lists_.size(); ++i) {
      const size_t work = lists_[i].size();
      if (work_done + work > next_try) {
        next_try = 2 * (work_done + work);
        const auto rivals = shortlist(lists_.size() - i);
        if (rivals && rivals->size() * comparison_cost_ <= std::min(work_left, next_try)) {
          for (const uint32_t pattern : *rivals) counter_.count(pattern) = compare(pattern);
          return *rivals;
        }
      }
      counter_.add(lists_[i]);
      work_done += work;
      work_left -= work;
    }
    return counter_.mates();
  }

  // The patterns that can still be among the nearest, if those that have not turned up cannot.
  std::optional<std::span<uint32_t>> shortlist(size_t n_trees_left) {
    const auto mates = counter_.mates();
    // The leaders so far set a bar that the k-th neighbour is sure to reach.
    size_t bar = SIZE_MAX;
    size_t n_rows = 0;
    for (const uint32_t pattern : best_of(mates)) {
      if (n_rows >= k_) break;
      n_rows += patterns_.rows(pattern).size();
      bar = std::min<size_t>(bar, compare(pattern));
    }
    if (n_rows < k_ || n_trees_left >= bar) return std::nullopt;
    const auto others = std::ranges::partition(
        mates, [&](uint32_t pattern) { return counter_.count(pattern) + n_trees_left >= bar; });
    return mates.first(mates.size() - others.size());
  }

  // Moves the k with the highest counts to the front, in order. Ties go by first row.
  std::span<uint32_t> best_of(std::span<uint32_t> patterns) {
    const auto best = patterns.first(std::min(k_, patterns.size()));
    std::ranges::partial_sort(patterns, best.end(), [&](uint32_t a, uint32_t b) {
      if (counter_.count(a) != counter_.count(b)) return counter_.count(a) > counter_.count(b);
      return patterns_.first_rows()[a] < patterns_.first_rows()[b];
    });
    return best;
  }

  uint32_t compare(uint32_t pattern) const {
    const auto theirs = patterns_.leaves(pattern);
    uint32_t n_trees = 0;
    for (size_t t = 0; t < theirs.size(); ++t) n_trees += theirs[t] == leaves_[t] ? 1 : 0;
    return n_trees;
  }

  const Patterns &patterns_;
  std::span<const LeafMembers> members_;
  size_t k_;
  size_t comparison_cost_;  // in members counted
  MateCounter counter_;
  std::span<const uint32_t> leaves_;
  std::vector<std::span<const uint32_t>> lists_;
  std::vector<Neighbour> found_;
};

// The patterns of the rows that have a weight, and which of them are in each leaf.
struct Candidates {
  Candidates(Leaves leaves, std::span<const uint32_t> rows, Call &call)
      : patterns(leaves, rows, call) {
    leaves.keep(patterns.first_rows(), call);
    members = leaves.members(call);
  }

  Patterns patterns;
  std::vector<LeafMembers> members;
};

Patterns patterns_of_all(const Forest &forest, const Table &x, Call &call) {
  std::vector<uint32_t> rows(x.n_rows);
  std::iota(rows.begin(), rows.end(), 0);
  return {Leaves(forest, x, call), rows, call};
}

}  // namespace

Table nearest_rows(const Forest &forest, const Table &x, const Table *reference, size_t k,
                   Call &call) {
  const std::array fields{Field{"row"}, Field{"neighbour"}, Field{"proximity"}};
  if (k == 0) reject("k is 0, but must be at least 1");
  kNeighbourLimit.check(k);
  check_result_size(x.n_rows * k, fields.size(), "ask for fewer neighbours, or fewer rows at once");
  Stage stage(call, "nearest rows", x.n_rows);

  const bool among_own = reference == nullptr;
  const Table &others = among_own ? x : *reference;
  const std::vector<uint32_t> present = present_rows(others);
  const Candidates candidates(Leaves(forest, others, call), present, call);
  std::optional<Patterns> own_queries;
  const Patterns &queries = among_own && present.size() == x.n_rows
                                ? candidates.patterns
                                : own_queries.emplace(patterns_of_all(forest, x, call));

  std::vector<double> result(x.n_rows * k * fields.size());
  const auto write = [&](uint32_t row, std::span<const Neighbour> found) {
    auto next = found.begin();
    for (size_t i = row * k; i < (row + 1) * k; ++i) {
      if (among_own && next != found.end() && next->row == row) ++next;
      const bool exists = next != found.end();
      double *cells = &result[i * fields.size()];
      cells[0] = row;
      cells[1] = exists ? next->row : kMissing;
      cells[2] = exists ? next++->n_trees / static_cast<double>(forest.trees.size()) : 0;
    }
  };
  constexpr size_t kQueriesAtOnce = 16;
  PerWorker<Search> searches(call);
  parallel_for(
      call, "searching", ceil_div(queries.size(), kQueriesAtOnce), [&](size_t task, size_t worker) {
        // One more, in case a row finds itself.
        Search &search =
            searches.get(worker, candidates.patterns, candidates.members, k + (among_own ? 1 : 0));
        const size_t end = std::min((task + 1) * kQueriesAtOnce, queries.size());
        for (auto query = static_cast<uint32_t>(task * kQueriesAtOnce); query < end; ++query) {
          call.poll();
          const auto found = search.run(queries.leaves(query));
          for (const uint32_t row : queries.rows(query)) {
            write(row, found);
            stage.advance();
          }
        }
      });
  stage.finish();
  return Table::of_rows(fields, std::move(result));
}

}  // namespace rforest
