#include "analysis/imputation/tree_stream.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <vector>

#include "predict/walk.hpp"
#include "runtime/parallel.hpp"
#include "train/grower.hpp"

namespace rforest {
namespace {

// Every tree takes the same rows, so they are turned into keys once.
std::vector<KeyBlock> load_blocks(const Schema &schema, const Table &rows, Call &call) {
  constexpr size_t kCellsPerBlock = size_t{1} << 18;
  const size_t step = round_up(kCellsPerBlock / schema.size() + 1, kWalkSize);
  std::vector<KeyBlock> blocks(ceil_div(rows.n_rows, step));
  parallel_for(call, "loading", blocks.size(), [&](size_t i, size_t) {
    blocks[i].load(schema, rows, i * step, std::min(step, rows.n_rows - i * step));
  });
  return blocks;
}

void find_leaves(const Tree &tree, const KeyBlock &block, uint32_t *leaves) {
  std::array<uint32_t, kWalkSize> rows;
  std::array<uint32_t, kWalkSize> nodes;
  for (size_t first = 0; first < block.n_rows(); first += kWalkSize) {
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
  const std::vector<KeyBlock> blocks = load_blocks(set.schema, rows, call);

  PerWorker<Grower> growers(call);
  PerWorker<Buffer<uint32_t>> buffers(call);
  const auto grow = [&](size_t t, size_t worker) {
    const Tree tree = growers.get(worker, plan, call).grow(plan.tree_seed(t));
    uint32_t *leaves = buffers.get(worker).reserve(rows.n_rows);
    size_t first_row = 0;
    for (const KeyBlock &block : blocks) {
      call.poll();
      find_leaves(tree, block, leaves + first_row);
      first_row += block.n_rows();
    }
    read(tree, {leaves, rows.n_rows}, worker);
  };
  parallel_for_ordered(call, "growing", params.n_estimators, grow,
                       [&](size_t, size_t worker) { commit(worker); });
}

}  // namespace rforest
