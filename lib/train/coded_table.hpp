#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "runtime/buffer.hpp"
#include "train/kernels/varying.hpp"
#include "train/sparse_codes.hpp"
#include "train/training_set.hpp"

namespace rforest {

// x with each value replaced by its rank in its column, in 8 bits if all fit and otherwise in 16.
// It is held both by column, which suits large nodes, and by row, which suits small ones.
class CodedTable {
 public:
  CodedTable(const TrainingSet &set, Call &call);

  const Coding &coding(size_t feature) const { return codings_[feature]; }

  // Null unless x is sparse, in which case these are the only codes held.
  const SparseCodes *sparse() const { return sparse_ ? &*sparse_ : nullptr; }

  // Whether a node has so many of the rows that its columns are best gathered one at a time.
  bool is_large(size_t n_node_rows) const { return n_node_rows > large_rows_; }

  // The codes by row, if it pays to scan a node that is not large for the features that vary in it.
  const std::optional<CodeRows> &rows_to_scan() const { return rows_to_scan_; }

  // Writes the codes that `rows` have for each of `features`, `stride` apart.
  void gather(std::span<const uint32_t> features, std::span<const int32_t> rows, int32_t *out,
              size_t stride) const;

 private:
  template <class Code>
  struct Codes {
    Buffer<Code> by_column;
    Buffer<Code> by_row;
  };

  bool is_worth_scanning() const;
  void code_columns(const TrainingSet &set, Call &call);
  template <class Code>
  void lay_out(Codes<Code> &codes, Call &call);
  template <class Code>
  void gather(const Codes<Code> &codes, std::span<const uint32_t> features,
              std::span<const int32_t> rows, int32_t *out, size_t stride) const;

  size_t n_rows_;
  size_t large_rows_;
  size_t row_stride_ = 0;
  std::vector<Coding> codings_;
  std::optional<SparseCodes> sparse_;
  std::optional<CodeRows> rows_to_scan_;
  bool is_narrow_ = false;
  Codes<uint8_t> narrow_;
  Codes<uint16_t> wide_;
};

}  // namespace rforest
