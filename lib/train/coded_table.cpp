#include "train/coded_table.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <type_traits>

#include "data/tiles.hpp"
#include "runtime/parallel.hpp"

namespace rforest {
namespace {

class ColumnCoder {
 public:
  // Reads a few neighbouring columns together, since in a row-major x they share cache lines.
  void read(const TrainingSet &set, size_t first, size_t count) {
    copy_columns(set.x, first, count, values_.reserve(count * set.n_rows()));
  }

  // Codes the j-th of the columns read.
  Coding code(const TrainingSet &set, size_t j, uint16_t *codes) {
    const std::span values(&values_[j * set.n_rows()], set.n_rows());
    // An absent row must not add a value of its own.
    for (size_t row = 0; set.present.size() < values.size() && row < values.size(); ++row) {
      if (set.weights[row] == 0) values[row] = values[set.present.front()];
    }
    return coder_.code(values, codes);
  }

 private:
  Buffer<double> values_;
  Coder coder_;
};

// The code of `row` is at columns[j][row * step].
template <size_t kWidth, class Code>
void gather_columns(const std::array<const Code *, 4> &columns, size_t step,
                    std::span<const int32_t> rows, int32_t *__restrict out, size_t stride) {
  for (size_t i = 0; i < rows.size(); ++i) {
    const size_t offset = static_cast<size_t>(rows[i]) * step;
    for (size_t j = 0; j < kWidth; ++j) out[j * stride + i] = columns[j][offset];
  }
}

}  // namespace

CodedTable::CodedTable(const TrainingSet &set, Call &call)
    : n_rows_(set.n_rows()),
      large_rows_(std::max<size_t>(set.present.size() / 24, 256)),
      codings_(set.schema.size()) {
  // So few codes are a small part of what each row costs anyway.
  if (codings_.size() > kMostScannedFeatures && set.x.is_sparse()) {
    sparse_.emplace(set, codings_, call);
    return;
  }
  code_columns(set, call);
  is_narrow_ = std::ranges::all_of(codings_, [](const Coding &coding) {
    return coding.gap_code() - (coding.has_gaps ? 0 : 1) <= UINT8_MAX;
  });
  if (is_narrow_) {
    narrow_.by_column.reserve(n_rows_ * codings_.size());
    lay_out(narrow_, call);
    wide_ = {};
  } else {
    lay_out(wide_, call);
  }
}

// Columns with few values are soon constant, and finding that out one by one is slow.
bool CodedTable::is_worth_scanning() const {
  constexpr int32_t kFewCodes = 64;
  const auto has_few = [](const Coding &coding) { return coding.gap_code() <= kFewCodes; };
  return codings_.size() <= kMostScannedFeatures &&
         std::ranges::none_of(codings_, &Coding::is_shared) &&
         4 * std::ranges::count_if(codings_, has_few) >= std::ssize(codings_);
}

void CodedTable::code_columns(const TrainingSet &set, Call &call) {
  constexpr size_t kMostCellsAtOnce = size_t{1} << 21;
  const size_t n_features = codings_.size();
  const size_t width = std::clamp<size_t>(
      std::min(kMostCellsAtOnce / n_rows_, n_features / (4 * call.n_threads())), 1, 16);

  uint16_t *codes = wide_.by_column.reserve(n_rows_ * n_features);
  PerWorker<ColumnCoder> coders(call);
  parallel_for(call, "coding", ceil_div(n_features, width), [&](size_t task, size_t worker) {
    const size_t first = task * width;
    const size_t count = std::min(width, n_features - first);
    ColumnCoder &coder = coders.get(worker);
    coder.read(set, first, count);
    for (size_t j = 0; j < count; ++j) {
      codings_[first + j] = coder.code(set, j, codes + (first + j) * n_rows_);
    }
  });
}

template <class Code>
void CodedTable::lay_out(Codes<Code> &codes, Call &call) {
  constexpr size_t kRowsPerTask = 4096;
  constexpr size_t kColumnsPerTask = 1024;
  constexpr size_t kRowsPerTile = 128;
  const size_t n_features = codings_.size();
  // A row that fits a cache line must not straddle two.
  row_stride_ = n_features * sizeof(Code) <= kCacheLine ? std::bit_ceil(n_features) : n_features;
  Code *by_row = codes.by_row.reserve(n_rows_ * row_stride_ + kCacheLine);
  if (is_worth_scanning()) rows_to_scan_ = {by_row, sizeof(Code), n_features, row_stride_};

  const size_t n_bands = ceil_div(n_features, kColumnsPerTask);
  const size_t n_tasks = ceil_div(n_rows_, kRowsPerTask) * n_bands;
  parallel_for(call, "arranging", n_tasks, [&](size_t task, size_t) {
    const size_t stride = row_stride_;
    const size_t begin = task / n_bands * kRowsPerTask;
    const size_t end = std::min(begin + kRowsPerTask, n_rows_);
    const size_t first_column = task % n_bands * kColumnsPerTask;
    const size_t end_column = std::min(first_column + kColumnsPerTask, n_features);
    for (size_t first = begin; first < end; first += kRowsPerTile) {
      const size_t count = std::min(kRowsPerTile, end - first);
      for (size_t j = first_column; j < end_column; ++j) {
        const uint16_t *column = &wide_.by_column[j * n_rows_ + first];
        for (size_t i = 0; i < count; ++i)
          by_row[(first + i) * stride + j] = static_cast<Code>(column[i]);
        if constexpr (std::is_same_v<Code, uint8_t>) {
          std::copy_n(column, count, &codes.by_column[j * n_rows_ + first]);
        }
      }
    }
  });
}

template <class Code>
void CodedTable::gather(const Codes<Code> &codes, std::span<const uint32_t> features,
                        std::span<const int32_t> rows, int32_t *out, size_t stride) const {
  const bool by_column = is_large(rows.size());
  const Code *base = by_column ? codes.by_column.data() : codes.by_row.data();
  const size_t column_step = by_column ? n_rows_ : 1;
  const size_t row_step = by_column ? 1 : row_stride_;

  for (size_t first = 0; first < features.size(); first += 4, out += 4 * stride) {
    const size_t width = std::min<size_t>(4, features.size() - first);
    std::array<const Code *, 4> columns{};
    for (size_t j = 0; j < width; ++j) columns[j] = base + features[first + j] * column_step;
    switch (width) {
      case 1:
        return gather_columns<1>(columns, row_step, rows, out, stride);
      case 2:
        return gather_columns<2>(columns, row_step, rows, out, stride);
      case 3:
        return gather_columns<3>(columns, row_step, rows, out, stride);
      default:
        gather_columns<4>(columns, row_step, rows, out, stride);
    }
  }
}

void CodedTable::gather(std::span<const uint32_t> features, std::span<const int32_t> rows,
                        int32_t *out, size_t stride) const {
  if (sparse_) {
    for (size_t j = 0; j < features.size(); ++j) {
      for (size_t i = 0; i < rows.size(); ++i)
        out[j * stride + i] = sparse_->code(features[j], rows[i]);
    }
  } else if (is_narrow_) {
    gather(narrow_, features, rows, out, stride);
  } else {
    gather(wide_, features, rows, out, stride);
  }
}

}  // namespace rforest
