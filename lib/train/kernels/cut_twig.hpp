// Cutting the nodes of a twig: a subtree of so few rows that a vector or two hold a feature's keys
// for them all. Its rows never move, and a node is a set of them.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

#include "runtime/random.hpp"
#include "train/kernels/cut.hpp"

namespace rforest {

inline constexpr size_t kTwigRows = 16;
inline constexpr size_t kMostTwigFeatures = 128;

using RowSet = uint32_t;  // a bit for each row of a twig

// Items past the twig's last row may hold anything.
template <class T>
using ByTwigRow = std::array<T, kTwigRows>;

struct TwigChannel {
  RowSet rows;
  ByTwigRow<int32_t> amounts;
};

// What NodeSums holds for a twig's root, and the keys of every feature that may vary in it.
struct TwigSums {
  std::span<const ByTwigRow<int32_t>> keys;
  const int32_t *gap_keys;  // for each of those
  size_t n_coarse;          // the first features, in which rows of one key may differ in value
  size_t max_features;

  ByTwigRow<int32_t> weights;
  std::span<const TwigChannel> channels;
  std::span<const ByTwigRow<double>> outputs;  // only compared, to find pure nodes
  bool channels_make_weight;
  bool entropy;
};

struct TwigCut {
  RowSet right;
  uint32_t feature;  // among `keys`
  bool missing_left;
  KeyRange between;  // the greatest key on the left and the least on the right
};

// The best cut of a node of two or more rows, among max_features drawn from those that vary. There
// is none if the node is pure, no feature varies or a coarse one does not, or the gain is too small
// to judge on the root's scale.
std::optional<TwigCut> cut_twig(const TwigSums &twig, RowSet node, Random &random);

}  // namespace rforest
