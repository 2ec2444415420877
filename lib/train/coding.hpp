#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "data/ranker.hpp"
#include "runtime/arena.hpp"

namespace rforest {

// What a column's codes stand for. Codes ascend with the values, and the one after the last is a
// gap.
struct Coding {
  std::span<const double> lowest;   // by code
  std::span<const double> highest;  // by code; empty unless neighbouring values share codes
  bool has_gaps = false;
  std::shared_ptr<const void> storage = nullptr;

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
  Arena arena_;
};

}  // namespace rforest
