#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "data/ranker.hpp"

namespace rforest {

// What a column's codes stand for. Codes ascend with the values, and the one after the last is a
// gap.
struct Coding {
  std::vector<double> lowest;   // by code
  std::vector<double> highest;  // by code; empty unless neighbouring values share codes
  bool has_gaps = false;

  bool is_shared() const { return !highest.empty(); }
  int32_t gap_code() const { return static_cast<int32_t>(lowest.size()); }
};

// Codes one column at a time, and keeps its memory between them.
class Coder {
 public:
  // Writes a code for each value. They depend only on which values occur, not on how often.
  Coding code(std::span<const double> values, uint16_t *codes);

 private:
  Buffer<int32_t> ranks_;
  Ranker ranker_;
};

}  // namespace rforest
