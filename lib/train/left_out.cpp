#include "train/left_out.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "runtime/parallel.hpp"

namespace rforest {

LeftOut::LeftOut(const Bag &bag) : words_(round_up(bag.size(), kWalkSize) / 64) {
  for (size_t first = 0; first < bag.size(); first += 64) {
    std::array<uint8_t, 64> flags{};
    const auto counts = std::span(bag).subspan(first, std::min<size_t>(64, bag.size() - first));
    std::ranges::transform(counts, flags.begin(), std::logical_not());
    // The product gathers the low bits of eight bytes into its top byte.
    uint64_t word = 0;
    for (const uint64_t eight : std::bit_cast<std::array<uint64_t, 8>>(flags)) {
      word = word >> 8 | (eight * 0x0102'0408'1020'4080 & uint64_t{0xFF} << 56);
    }
    words_[first / 64] = word;
  }
}

std::span<const uint32_t> LeftOut::list(size_t first_row, size_t origin, uint32_t *rows) const {
  size_t count = 0;
  for (size_t row = first_row; row < first_row + kWalkSize; row += 64) {
    for (uint64_t word = words_[row / 64]; word != 0; word &= word - 1) {
      rows[count++] = static_cast<uint32_t>(row - origin + std::countr_zero(word));
    }
  }
  return {rows, count};
}

std::vector<LeftOut> redraw_bags(const Forest &forest, const TrainingSet &set, Call &call) {
  const Sampler sampler(set, forest.params, call);
  std::vector<LeftOut> bags(forest.trees.size());
  PerWorker<Bag> counts(call);
  parallel_for(call, "drawing bags", bags.size(), [&](size_t t, size_t worker) {
    sampler.draw(forest.trees[t].seed(), counts.get(worker));
    bags[t] = LeftOut(counts.get(worker));
  });
  return bags;
}

void walk_out_of_bag(const Forest &forest, const TrainingSet &set, std::span<const LeftOut> bags,
                     Call &call,
                     const std::function<void(const Arrivals &arrivals, size_t first_row)> &visit) {
  for_each_block(
      forest, set.x, call, "out of bag", [&](const KeyBlock &block, size_t origin, size_t) {
        const size_t n_stretches = ceil_div(block.n_rows(), kWalkSize);
        std::vector<uint32_t> rows(block.n_rows());
        std::vector<uint32_t> nodes(block.n_rows());
        std::vector<size_t> starts(n_stretches + 1);
        for (size_t t = 0; t < forest.trees.size(); ++t) {
          call.poll();
          for (size_t i = 0; i < n_stretches; ++i) {
            starts[i + 1] =
                starts[i] + bags[t].list(origin + i * kWalkSize, origin, &rows[starts[i]]).size();
          }
          const size_t n_rows = starts.back();
          for (size_t first = 0; first < n_rows; first += kWalkSize) {
            prefetch_next(forest.trees, t, first, n_rows);
            walk_rows(forest.trees[t], block, {&rows[first], std::min(kWalkSize, n_rows - first)},
                      &nodes[first]);
          }
          for (size_t i = 0; i < n_stretches; ++i) {
            if (starts[i] == starts[i + 1]) continue;
            visit({t, {&rows[starts[i]], starts[i + 1] - starts[i]}, &nodes[starts[i]]}, origin);
          }
        }
      });
}

}  // namespace rforest
