#include "analysis/imputation/rounds.hpp"
#include "analysis/imputation/tally.hpp"
#include "analysis/imputation/tree_stream.hpp"
#include "analysis/proximity/leaf_members.hpp"
#include "runtime/parallel.hpp"

namespace rforest {
namespace {

// One worker's view of one tree at a time: for each gap, a summary of the donors in its leaf.
class LeafMates {
 public:
  LeafMates(std::span<DraftColumn *const> columns, std::span<const double> weights)
      : columns_(columns), weights_(weights), estimates_(columns.size()) {}

  void read(std::span<const uint32_t> leaves, size_t n_leaves, Call &call) {
    for (size_t j = 0; j < columns_.size(); ++j) {
      call.poll();
      if (columns_[j]->is_categorical()) {
        estimate_levels(*columns_[j], leaves, n_leaves, estimates_[j]);
      } else {
        estimate_numbers(*columns_[j], leaves, n_leaves, estimates_[j].means);
      }
    }
  }

  const Estimates &estimates(size_t j) const { return estimates_[j]; }

 private:
  struct Sum {
    double scores = 0;
    double weight = 0;
  };

  void estimate_numbers(const DraftColumn &column, std::span<const uint32_t> leaves,
                        size_t n_leaves, std::vector<double> &means) {
    sums_.assign(n_leaves, {});
    for (const uint32_t row : column.donors()) {
      Sum &sum = sums_[leaves[row]];
      sum.scores += weights_[row] * column.score(row);
      sum.weight += weights_[row];
    }
    means.resize(column.gaps().size());
    for (size_t gap = 0; gap < means.size(); ++gap) {
      const Sum &sum = sums_[leaves[column.gaps()[gap]]];
      means[gap] = sum.scores / sum.weight;  // NaN without a donor
    }
  }

  void estimate_levels(const DraftColumn &column, std::span<const uint32_t> leaves, size_t n_leaves,
                       Estimates &estimates) {
    donors_.assign(leaves, n_leaves, column.donors());
    leaf_of_gap_.clear();
    for (const uint32_t row : column.gaps()) leaf_of_gap_.push_back(leaves[row]);
    counter_.estimate(leaf_of_gap_, n_leaves, column.levels_by_rank().size(), estimates,
                      [&](uint32_t leaf) {
                        for (const uint32_t row : donors_.of(leaf))
                          counter_.add(column.rank(row), weights_[row]);
                      });
  }

  std::span<DraftColumn *const> columns_;
  std::span<const double> weights_;
  std::vector<Estimates> estimates_;
  std::vector<Sum> sums_;  // by leaf
  LeafMembers donors_;
  std::vector<uint32_t> leaf_of_gap_;
  ShareCounter counter_;
};

}  // namespace

void fill_by_proximity(Draft &draft, const Params &user_params, Stage &stage, Call &call) {
  std::vector<DraftColumn *> open;
  std::vector<Tally> tallies;
  for (DraftColumn &column : draft.columns) {
    if (!column.is_open()) continue;
    open.push_back(&column);
    tallies.emplace_back(column);
  }

  const Table *y = draft.y.columns.empty() ? nullptr : &draft.y;
  const bool keeps_target = y != nullptr || user_params.task == Task::Unsupervised;
  const Params params =
      keeps_target ? user_params : for_other_target(user_params, Task::Unsupervised);
  const Table x = draft.view();
  PerWorker<LeafMates> mates(call);
  stream_trees(
      params, TrainingSet::prepare(params, x, y, call), x, call,
      [&](const Tree &tree, std::span<const uint32_t> leaves, size_t worker) {
        mates.get(worker, open, draft.weights).read(leaves, tree.n_leaves(), call);
      },
      [&](size_t worker) {
        const LeafMates &own = mates.get(worker, open, draft.weights);
        for (size_t j = 0; j < open.size(); ++j) {
          call.poll();
          tallies[j].add(own.estimates(j));
        }
        stage.advance();
      });
  parallel_for(call, "filling", open.size(),
               [&](size_t j, size_t) { open[j]->fill(tallies[j].scores()); });
}

}  // namespace rforest
