#include "analysis/imputation/tree_stream.hpp"

#include <algorithm>
#include <array>
#include <numeric>

#include "predict/walk.hpp"
#include "runtime/parallel.hpp"
#include "train/grower.hpp"

namespace rforest {
namespace {

void find_leaves(const Tree &tree, const KeyBlock &block, uint32_t *leaves, Call &call) {
  constexpr size_t kRowsBetweenPolls = 256 * kWalkSize;
  std::array<uint32_t, kWalkSize> rows;
  std::array<uint32_t, kWalkSize> nodes;
  for (size_t first = 0; first < block.n_rows(); first += kWalkSize) {
    if (first % kRowsBetweenPolls == 0) call.poll();
    const std::span some(rows.data(), std::min(kWalkSize, block.n_rows() - first));
    std::iota(some.begin(), some.end(), static_cast<uint32_t>(first));
    walk_rows(tree, block, some, nodes.data());
    for (size_t i = 0; i < some.size(); ++i) leaves[first + i] = tree.leaf_at(nodes[i]);
  }
}

}  // namespace

void stream_trees(const Params &params, const TrainingSet &set, const Table &rows, Call &call,
                  const TreeReader &read, const std::function<void(size_t worker)> &commit) {
  const CodedTable codes(set, call);
  const TrainingPlan plan(set, codes, params, call);
  KeyBlock block;
  block.load(set.schema, rows, call);

  PerWorker<Grower> growers(call);
  PerWorker<Buffer<uint32_t>> buffers(call);
  const auto grow = [&](size_t t, size_t worker) {
    const Tree tree = growers.get(worker, plan, call).grow(plan.tree_seed(t));
    uint32_t *leaves = buffers.get(worker).reserve(rows.n_rows);
    find_leaves(tree, block, leaves, call);
    read(tree, {leaves, rows.n_rows}, worker);
  };
  parallel_for_ordered(call, "growing", params.n_estimators, grow,
                       [&](size_t, size_t worker) { commit(worker); });
}

}  // namespace rforest
