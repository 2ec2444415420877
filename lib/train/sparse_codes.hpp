#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "train/coding.hpp"
#include "train/training_set.hpp"

namespace rforest {

// The codes of a table that is mostly zeros: those of the other cells, by column and by row.
class SparseCodes {
 public:
  struct Entry {
    uint32_t index;  // a row in a column, a feature in a row
    int32_t code;
  };

  // Fills in `codings`, which come out as they would for the same table in dense form.
  SparseCodes(const TrainingSet &set, std::span<Coding> codings, Call &call);

  std::span<const Entry> column(size_t feature) const { return columns_[feature]; }
  std::span<const Entry> row(size_t row) const {
    return {row_entries_.data() + row_starts_[row], row_entries_.data() + row_starts_[row + 1]};
  }
  int32_t zero_code(size_t feature) const { return zero_codes_[feature]; }
  int32_t code(size_t feature, uint32_t row) const;

 private:
  void arrange_by_row(size_t n_rows);

  std::vector<std::vector<Entry>> columns_;
  std::vector<int32_t> zero_codes_;
  std::vector<size_t> row_starts_;
  std::vector<Entry> row_entries_;
};

}  // namespace rforest
