#include "train/kernels/keys.hpp"

#include "support/support.hpp"
#include "train/kernels/varying.hpp"

namespace rforest::test {
BOOST_AUTO_TEST_SUITE(key_passes)

using Ints = std::vector<int32_t>;

// Calls `check(keys, n_rows, dice)` for each small size. Other keys lie past the end.
template <class Check>
void for_each_size(const Check &check) {
  on_every_target([&] {
    for (uint32_t n_rows = 2; n_rows < 100; ++n_rows) {
      BOOST_TEST_INFO_SCOPE(n_rows << " rows");
      Dice dice(n_rows);
      Ints keys;
      for (size_t i = 0; i < n_rows + kVectorSlack; ++i) {
        const size_t key = i < n_rows ? 100 + dice.below(40) : dice.below(300);
        keys.push_back(static_cast<int32_t>(key));
      }
      keys[dice.below(n_rows)] = 140;  // so that keys differ
      check(keys, n_rows, dice);
    }
  });
}

BOOST_AUTO_TEST_CASE(ranges_cover_the_rows_and_nothing_past_them) {
  for_each_size([](Ints keys, uint32_t n_rows, Dice &) {
    const auto [least, greatest] = std::ranges::minmax(std::span(keys).first(n_rows));
    const size_t stride = keys.size();
    for (size_t i = 0; i < stride; ++i) keys.push_back(1000 - keys[i]);
    std::array<KeyRange, 2> ranges{};
    find_key_ranges(keys.data(), n_rows, stride, ranges);
    BOOST_CHECK(ranges[0].least == least && ranges[0].greatest == greatest);
    BOOST_CHECK(ranges[1].least == 1000 - greatest && ranges[1].greatest == 1000 - least);
  });
}

BOOST_AUTO_TEST_CASE(gaps_move_to_the_least_key) {
  for_each_size([](const Ints &keys, uint32_t n_rows, Dice &) {
    Ints expected(keys.begin(), keys.begin() + n_rows);
    const auto [least, gap] = std::ranges::minmax(expected);
    std::ranges::replace(expected, gap, least);
    Ints moved(keys.size());
    const int32_t greatest = move_gaps_left(keys.data(), n_rows, {least, gap}, moved.data());
    moved.resize(n_rows);
    BOOST_CHECK(moved == expected && greatest == std::ranges::max(expected));
  });
}

BOOST_AUTO_TEST_CASE(keys_are_looked_up_in_tables_of_any_size) {
  for_each_size([](Ints keys, uint32_t n_rows, Dice &dice) {
    const size_t size = 101 - n_rows;
    Ints table(size + kVectorSlack);
    for (int32_t &item : table) item = static_cast<int32_t>(dice.below(1000));
    Ints expected;
    for (int32_t &key : std::span(keys).first(n_rows)) {
      key = static_cast<int32_t>(dice.below(size));
      expected.push_back(table[key]);
    }
    look_up_keys({keys.data(), n_rows}, {table.data(), size});
    BOOST_CHECK(std::ranges::equal(std::span(keys).first(n_rows), expected));
  });
}

BOOST_AUTO_TEST_CASE(runs_end_where_the_label_changes) {
  for_each_size([](const Ints &weights, uint32_t n_rows, Dice &dice) {
    const double chance = dice.unit() * dice.unit();
    Ints labels{0};
    while (labels.size() < weights.size()) labels.push_back(labels.back() + dice.chance(chance));
    const auto sum = [&](size_t begin, size_t end) {
      return std::accumulate(&weights[begin], &weights[end], 0);
    };
    std::vector<Channel> runs(n_rows);
    runs.resize(find_runs(labels.data(), {weights.data(), 0, n_rows, sum(0, n_rows)}, runs.data()));
    BOOST_TEST(std::ssize(runs) == labels[n_rows - 1] + 1);
    uint32_t begin = 0;
    for (const Channel &run : runs) {
      BOOST_CHECK(run.begin == begin && labels[begin] == labels[run.end - 1]);
      BOOST_CHECK(run.total == sum(begin, run.end));
      begin = run.end;
    }
    BOOST_TEST(begin == n_rows);
  });
}

template <class Code>
void check_varying(size_t n_features, Dice &dice) {
  const size_t stride = n_features + dice.below(3);
  std::vector<Code> codes(10 * stride + kCacheLine);
  for (Code &code : codes) code = static_cast<Code>(dice.chance(0.8) ? 7 : dice.bits());
  const Ints rows{8, 2, 9, 5};
  std::vector<uint32_t> expected;
  for (uint32_t j = 0; j < n_features; ++j) {
    const auto differs = [&](size_t row) {
      return codes[row * stride + j] != codes[8 * stride + j];
    };
    if (std::ranges::any_of(rows, differs)) expected.push_back(j);
  }
  std::vector<uint32_t> found(n_features + kVectorSlack);
  found.resize(find_varying({codes.data(), sizeof(Code), n_features, stride}, rows, found.data()));
  BOOST_CHECK(found == expected);
}

BOOST_AUTO_TEST_CASE(the_features_that_vary_are_listed) {
  on_every_target([] {
    Dice dice(1);
    for (size_t n_features = 1; n_features <= kMostScannedFeatures; ++n_features) {
      check_varying<uint8_t>(n_features, dice);
      check_varying<uint16_t>(n_features, dice);
    }
  });
}

BOOST_AUTO_TEST_CASE(partition_is_stable_and_leaves_the_next_node_alone) {
  Buffer<int32_t> scratch;
  for_each_size([&](const Ints &keys, uint32_t n_rows, Dice &dice) {
    const int32_t cut = std::min(keys[dice.below(n_rows)], 139);
    Ints rows(keys.size());
    std::iota(rows.begin(), rows.end(), 0);
    Ints expected = rows;
    std::stable_partition(expected.begin(), expected.begin() + n_rows,
                          [&](int32_t row) { return keys[row] <= cut; });
    Sides plain{0, 0, 0, INT32_MAX};
    for (size_t row = 0; row < n_rows; ++row) {
      if (keys[row] > cut) {
        plain.least_right = std::min(plain.least_right, keys[row]);
      } else {
        plain = {plain.n_left + 1, plain.left_weight + rows[row],
                 std::max(plain.greatest_left, keys[row]), plain.least_right};
      }
    }

    // As in a tree, the weights are one of the columns.
    std::vector<Ints> columns(2 + n_rows % 2, rows);
    std::vector<int32_t *> pointers;
    for (Ints &column : columns) pointers.push_back(column.data());
    const Sides sides =
        partition_rows(keys.data(), cut, {pointers[1], 0, n_rows, 0}, pointers, scratch);
    for (const Ints &column : columns) BOOST_CHECK(column == expected);
    BOOST_CHECK(sides.n_left == plain.n_left && sides.left_weight == plain.left_weight);
    BOOST_CHECK(sides.greatest_left == plain.greatest_left);
    BOOST_CHECK(sides.least_right == plain.least_right);
  });
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace rforest::test
