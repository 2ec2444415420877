#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>

namespace rforest {

// SplitMix64. Bags are drawn again rather than stored, so every output of this class is part of
// the model format.
class Random {
 public:
  explicit Random(uint64_t seed) : state_(seed) {}

  // The seed of the index-th independent stream under `seed`.
  static uint64_t derive(uint64_t seed, uint64_t index) {
    return mix(mix(seed + kStep) ^ mix(index));
  }

  uint64_t bits() { return mix(state_ += kStep); }

  // Uniform in [0, bound), with a bias below bound / 2^64.
  size_t below(size_t bound) {
    return static_cast<size_t>(static_cast<__uint128_t>(bits()) * bound >> 64);
  }

  // Uniform in [0, 1).
  double unit() { return static_cast<double>(bits() >> 11) * 0x1p-53; }

  // Moves a uniform sample of `count` items, in random order, to the front.
  template <class T>
  void sample_to_front(std::span<T> items, size_t count) {
    for (size_t i = 0; i < count; ++i) std::swap(items[i], items[i + below(items.size() - i)]);
  }

  template <class T>
  void shuffle(std::span<T> items) {
    sample_to_front(items, items.size());
  }

 private:
  static constexpr uint64_t kStep = 0x9E3779B97F4A7C15;

  static uint64_t mix(uint64_t z) {
    z = (z ^ (z >> 30)) * 0xBF58476D1CE4E5B9;
    z = (z ^ (z >> 27)) * 0x94D049BB133111EB;
    return z ^ (z >> 31);
  }

  uint64_t state_;
};

// Each use of a forest's or a tree's seed has its own stream, so that none disturbs another.
enum class Stream : uint64_t {
  Trees,
  Bag,
  Splits,
  Levels,
  Synthetic,
  Importance,
  Imputation,
  Twigs
};

inline uint64_t stream_seed(uint64_t seed, Stream stream) {
  return Random::derive(seed, static_cast<uint64_t>(stream));
}

}  // namespace rforest
