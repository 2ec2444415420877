#pragma once

#include <cstddef>
#include <string_view>

#include "runtime/error.hpp"

namespace rforest {

struct Limit {
  size_t most;
  const char *what;

  void check(size_t count) const {
    if (count > most) fail(Fault::LimitExceeded, "{} {}, but the limit is {}", count, what, most);
  }
};

// A node's sums are 32-bit integers, and a tree has fewer than 2^31 nodes.
inline constexpr Limit kRowLimit{500'000'000, "rows"};
inline constexpr Limit kColumnLimit{10'000'000, "columns"};
// Levels take the 32-bit keys that no number uses.
inline constexpr Limit kLevelLimit{8'000'000, "levels and categorical columns together"};
inline constexpr Limit kClassLimit{10'000, "classes in one output"};
inline constexpr Limit kTreeLimit{1'000'000, "trees"};
// 8 GB of doubles: the dense proximity matrix of 31,622 rows.
inline constexpr Limit kResultLimit{1'000'000'000, "cells"};

// Throws, with the size, if a table of this shape is past kResultLimit. `advice` ends the message.
void check_result_size(size_t n_rows, size_t n_columns,
                       std::string_view advice = "give fewer rows at once");

}  // namespace rforest
