#include "train/sparse_codes.hpp"

#include <algorithm>
#include <numeric>

#include "runtime/parallel.hpp"

namespace rforest {

SparseCodes::SparseCodes(const TrainingSet &set, std::span<Coding> codings, Call &call)
    : columns_(codings.size()), zero_codes_(codings.size()) {
  PerWorker<Coder> coders(call);
  parallel_for(call, "coding", codings.size(), [&](size_t j, size_t worker) {
    std::vector<Entry> &entries = columns_[j];
    std::vector<double> values;
    set.x.columns[j].for_each_nonzero(0, set.n_rows(), [&](size_t row, double value) {
      if (set.weights[row] == 0) return;
      entries.push_back({static_cast<uint32_t>(row), 0});
      values.push_back(value);
    });
    if (values.size() < set.present.size()) values.push_back(0);

    std::vector<uint16_t> codes(values.size());
    codings[j] = coders.get(worker).code(values, codes.data());
    for (size_t i = 0; i < entries.size(); ++i) entries[i].code = codes[i];
    zero_codes_[j] = codes.back();  // unused if there is no zero
  });
  arrange_by_row(set.n_rows());
}

void SparseCodes::arrange_by_row(size_t n_rows) {
  row_starts_.resize(n_rows + 1);
  for (const auto &entries : columns_) {
    for (const Entry &entry : entries) ++row_starts_[entry.index];
  }
  // Each start begins as its row's end, and moves down as the row is filled.
  std::partial_sum(row_starts_.begin(), row_starts_.end(), row_starts_.begin());
  row_entries_.resize(row_starts_.back());
  for (uint32_t feature = 0; feature < columns_.size(); ++feature) {
    for (const auto [row, code] : columns_[feature])
      row_entries_[--row_starts_[row]] = {feature, code};
  }
}

int32_t SparseCodes::code(size_t feature, uint32_t row) const {
  const auto &entries = columns_[feature];
  const auto found = std::ranges::lower_bound(entries, row, {}, &Entry::index);
  return found != entries.end() && found->index == row ? found->code : zero_code(feature);
}

}  // namespace rforest
