#include "predict/blocks.hpp"

#include "runtime/parallel.hpp"

namespace rforest {

// Each block streams the whole forest through the cache, so blocks grow with the trees.
size_t block_size(const Forest &forest) {
  constexpr size_t kLeastBytes = size_t{512} << 10;
  constexpr size_t kMostBytes = size_t{16} << 20;
  const size_t tree_bytes = forest.trees.front().n_nodes() * sizeof(Tree::Node);
  const size_t row_bytes =
      (forest.schema.size() + 1) * sizeof(Key) + forest.outputs.n_shares() * sizeof(double);
  return round_up(std::clamp(8 * tree_bytes, kLeastBytes, kMostBytes) / row_bytes + 1, kWalkSize);
}

void prefetch_next(std::span<const Tree> trees, size_t t, size_t first_row, size_t n_rows) {
  constexpr size_t kMostNodesPerRow = 32;         // beyond which most would go unused
  constexpr size_t kMostNodes = size_t{1} << 17;  // beyond which two trees do not fit the cache
  if (t + 1 == trees.size() ||
      trees[t + 1].n_nodes() > std::min(kMostNodes, kMostNodesPerRow * n_rows))
    return;
  for (const auto bytes : trees[t + 1].hot_bytes()) {
    const size_t end = bytes.size() * std::min(first_row + kWalkSize, n_rows) / n_rows;
    for (size_t i = bytes.size() * first_row / n_rows; i < end; i += kCacheLine)
      __builtin_prefetch(&bytes[i], 0, 2);
  }
}

void for_each_block(
    const Forest &forest, const Table &x, Call &call, const char *stage,
    const std::function<void(const KeyBlock &block, size_t first_row, size_t worker)> &body) {
  constexpr size_t kPathsWorthAThread = 10'000;
  const size_t n_threads =
      std::min(call.n_threads(), x.n_rows * forest.trees.size() / kPathsWorthAThread + 1);

  // Blocks of even size, the same number for each thread.
  const size_t n_walks = ceil_div(x.n_rows, kWalkSize);
  const size_t n_blocks =
      std::min(n_walks, round_up(ceil_div(x.n_rows, block_size(forest)), n_threads));
  const auto start_of = [&](size_t i) {
    return std::min(i * n_walks / n_blocks * kWalkSize, x.n_rows);
  };

  PerWorker<KeyBlock> blocks(call);
  parallel_for(call, stage, n_blocks, [&](size_t i, size_t worker) {
    KeyBlock &block = blocks.get(worker);
    block.load(forest, x, start_of(i), start_of(i + 1) - start_of(i));
    body(block, start_of(i), worker);
  });
}

}  // namespace rforest
