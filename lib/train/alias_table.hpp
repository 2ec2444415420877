#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "runtime/random.hpp"

namespace rforest {

// Draws an index in proportion to its mass, in constant time (Walker's alias method).
class AliasTable {
 public:
  AliasTable() = default;
  explicit AliasTable(std::span<const double> masses);

  size_t draw(Random &random) const {
    const size_t i = random.below(size_);
    return entries_.empty() || random.unit() < entries_[i].keep ? i : entries_[i].alias;
  }

 private:
  struct Entry {
    double keep;
    size_t alias;
  };

  size_t size_ = 0;
  std::vector<Entry> entries_;  // empty if the masses are equal
};

}  // namespace rforest
