#include "train/kernels/keys.hpp"

#include <array>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "train/kernels/keys.cpp"
#include <hwy/foreach_target.h>

#include "train/kernels/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace rforest::HWY_NAMESPACE {
namespace {

using D = hn::ScalableTag<int32_t>;
using Ints = hn::Vec<D>;

// Left rows are packed in place, behind the rows still to be read. Right rows wait in `scratch`.
template <size_t kColumns>
Sides partition_columns(const int32_t *keys, int32_t cut, const Channel &weight,
                        int32_t *const *column_list, Buffer<int32_t> &scratch) {
  const D d;
  const size_t n_rows = weight.end;
  const size_t stride = round_up(n_rows, kVectorSlack) + kVectorSlack;
  int32_t *rights = scratch.reserve(kColumns * stride);
  const int32_t *weights = weight.amounts;

  std::array<int32_t *, kColumns> columns;
  std::array<Ints, kColumns> beyond;
  for (size_t c = 0; c < kColumns; ++c) {
    columns[c] = column_list[c];
    beyond[c] = hn::LoadU(d, columns[c] + n_rows);
  }

  size_t n_left = 0;
  size_t n_right = 0;
  Ints left_weight = hn::Zero(d);
  Ints greatest_left = hn::Zero(d);
  Ints least_right = hn::Set(d, INT32_MAX);
  for (size_t i = 0; i < n_rows; i += hn::Lanes(d)) {
    const Ints key = hn::LoadU(d, keys + i);
    const auto in_node = first_lanes(d, n_rows - i);
    const auto right = hn::And(key > hn::Set(d, cut), in_node);
    const auto left = hn::AndNot(right, in_node);
    left_weight = add_where(left, left_weight, hn::LoadU(d, weights + i));
    greatest_left = hn::IfThenElse(left, hn::Max(greatest_left, key), greatest_left);
    least_right = hn::IfThenElse(right, hn::Min(least_right, key), least_right);
    for (size_t c = 0; c < kColumns; ++c) {
      // Compress and store apart: the fused instruction is very slow on some CPUs.
      const Ints cells = hn::LoadU(d, columns[c] + i);
      hn::StoreU(hn::Compress(cells, left), d, columns[c] + n_left);
      hn::StoreU(hn::Compress(cells, right), d, rights + c * stride + n_right);
    }
    n_left += hn::CountTrue(d, left);
    n_right += hn::CountTrue(d, right);
  }

  for (size_t i = 0; i < n_right; i += hn::Lanes(d)) {
    for (size_t c = 0; c < kColumns; ++c) {
      hn::StoreU(hn::LoadU(d, rights + c * stride + i), d, columns[c] + n_left + i);
    }
  }
  for (size_t c = 0; c < kColumns; ++c) hn::StoreU(beyond[c], d, columns[c] + n_rows);
  return {static_cast<uint32_t>(n_left), hn::GetLane(hn::SumOfLanes(d, left_weight)),
          hn::GetLane(hn::MaxOfLanes(d, greatest_left)),
          hn::GetLane(hn::MinOfLanes(d, least_right))};
}

}  // namespace

void find_key_ranges(const int32_t *keys, size_t n_rows, size_t stride,
                     std::span<KeyRange> ranges) {
  const D d;
  const size_t tail = (n_rows - 1) / hn::Lanes(d) * hn::Lanes(d);
  const auto in_tail = first_lanes(d, n_rows - tail);
  for (KeyRange &range : ranges) {
    Ints least = hn::IfThenElse(in_tail, hn::LoadU(d, keys + tail), hn::Set(d, keys[0]));
    Ints greatest = least;
    for (size_t i = 0; i < tail; i += hn::Lanes(d)) {
      const Ints key = hn::LoadU(d, keys + i);
      least = hn::Min(least, key);
      greatest = hn::Max(greatest, key);
    }
    range = {hn::GetLane(hn::MinOfLanes(d, least)), hn::GetLane(hn::MaxOfLanes(d, greatest))};
    keys += stride;
  }
}

int32_t move_gaps_left(const int32_t *keys, size_t n_rows, KeyRange range, int32_t *out) {
  const D d;
  const Ints least = hn::Set(d, range.least);
  Ints greatest = least;
  for (size_t i = 0; i < n_rows; i += hn::Lanes(d)) {
    const Ints key = hn::LoadU(d, keys + i);
    const auto present = hn::And(key < hn::Set(d, range.greatest), first_lanes(d, n_rows - i));
    const Ints moved = hn::IfThenElse(present, key, least);
    hn::StoreU(moved, d, out + i);
    greatest = hn::Max(greatest, moved);
  }
  return hn::GetLane(hn::MaxOfLanes(d, greatest));
}

void look_up_keys(std::span<int32_t> keys, std::span<const int32_t> table) {
  const D d;
  const size_t n_lanes = hn::Lanes(d);
  if (3 * table.size() > n_lanes * n_lanes) {
    for (int32_t &key : keys) key = table[key];
    return;
  }
  // A short table is searched a vector at a time.
  for (size_t i = 0; i < keys.size(); i += n_lanes) {
    const Ints key = hn::LoadU(d, &keys[i]);
    const auto lanes = hn::IndicesFromVec(d, key & hn::Set(d, static_cast<int32_t>(n_lanes - 1)));
    Ints item = hn::TableLookupLanes(hn::LoadU(d, table.data()), lanes);
    for (size_t first = n_lanes; first < table.size(); first += n_lanes) {
      item = hn::IfThenElse(key < hn::Set(d, static_cast<int32_t>(first)), item,
                            hn::TableLookupLanes(hn::LoadU(d, &table[first]), lanes));
    }
    hn::StoreU(item, d, &keys[i]);
  }
}

size_t find_runs(const int32_t *labels, const Channel &weight, Channel *runs) {
  const D d;
  const uint32_t n_rows = weight.end;
  size_t n_runs = 0;
  uint32_t begin = 0;
  int32_t before = 0;  // the weight of the runs so far
  Ints passed = hn::Zero(d);
  for (uint32_t i = 0; i + 1 < n_rows; i += hn::Lanes(d)) {
    const Ints weights = hn::LoadU(d, weight.amounts + i);
    auto ends = hn::And(hn::LoadU(d, labels + i) != hn::LoadU(d, labels + i + 1),
                        first_lanes(d, n_rows - 1 - i));
    while (!hn::AllFalse(d, ends)) {
      const auto n_lanes = static_cast<uint32_t>(hn::FindFirstTrue(d, ends)) + 1;
      const auto in_run = hn::FirstN(d, n_lanes);
      const int32_t through = hn::GetLane(hn::SumOfLanes(d, add_where(in_run, passed, weights)));
      runs[n_runs++] = {weight.amounts, begin, i + n_lanes, through - before};
      begin = i + n_lanes;
      before = through;
      ends = hn::AndNot(in_run, ends);
    }
    passed = passed + weights;
  }
  runs[n_runs] = {weight.amounts, begin, n_rows, weight.total - before};
  return n_runs + 1;
}

Sides partition_rows(const int32_t *keys, int32_t cut, const Channel &weight,
                     std::span<int32_t *const> columns, Buffer<int32_t> &scratch) {
  if (columns.size() == 3) return partition_columns<3>(keys, cut, weight, columns.data(), scratch);
  return partition_columns<2>(keys, cut, weight, columns.data(), scratch);
}

}  // namespace rforest::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rforest {

HWY_EXPORT(find_key_ranges);
HWY_EXPORT(move_gaps_left);
HWY_EXPORT(look_up_keys);
HWY_EXPORT(find_runs);
HWY_EXPORT(partition_rows);

void find_key_ranges(const int32_t *keys, size_t n_rows, size_t stride,
                     std::span<KeyRange> ranges) {
  HWY_DYNAMIC_DISPATCH(find_key_ranges)(keys, n_rows, stride, ranges);
}

int32_t move_gaps_left(const int32_t *keys, size_t n_rows, KeyRange range, int32_t *out) {
  return HWY_DYNAMIC_DISPATCH(move_gaps_left)(keys, n_rows, range, out);
}

void look_up_keys(std::span<int32_t> keys, std::span<const int32_t> table) {
  HWY_DYNAMIC_DISPATCH(look_up_keys)(keys, table);
}

size_t find_runs(const int32_t *labels, const Channel &weight, Channel *runs) {
  return HWY_DYNAMIC_DISPATCH(find_runs)(labels, weight, runs);
}

Sides partition_rows(const int32_t *keys, int32_t cut, const Channel &weight,
                     std::span<int32_t *const> columns, Buffer<int32_t> &scratch) {
  return HWY_DYNAMIC_DISPATCH(partition_rows)(keys, cut, weight, columns, scratch);
}

}  // namespace rforest
#endif
