#include "train/alias_table.hpp"

#include <algorithm>
#include <functional>
#include <numeric>

namespace rforest {

AliasTable::AliasTable(std::span<const double> masses) : size_(masses.size()) {
  if (std::ranges::adjacent_find(masses, std::not_equal_to()) == masses.end()) return;

  const double mean =
      std::accumulate(masses.begin(), masses.end(), 0.0) / static_cast<double>(size_);
  std::vector<size_t> light;
  std::vector<size_t> heavy;
  for (size_t i = 0; i < size_; ++i) {
    entries_.push_back({masses[i] / mean, i});
    (masses[i] < mean ? light : heavy).push_back(i);
  }
  // Each light entry is topped up from a heavy one, which may then be light itself.
  while (!light.empty() && !heavy.empty()) {
    Entry &taker = entries_[light.back()];
    light.pop_back();
    taker.alias = heavy.back();
    entries_[taker.alias].keep -= 1 - taker.keep;
    if (entries_[taker.alias].keep < 1) {
      light.push_back(taker.alias);
      heavy.pop_back();
    }
  }
}

}  // namespace rforest
