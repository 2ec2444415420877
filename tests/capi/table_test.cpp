#include "support/support.hpp"

namespace rforest::test {
BOOST_AUTO_TEST_SUITE(tables)

template <class Cell>
Numbers read_back(int32_t type, const std::vector<Cell> &cells) {
  const TableHandle table = empty_table(cells.size());
  must(rf_table_add_numeric(table, "id", type, cells.data()));
  return copy_of(table)["id"].values;
}

BOOST_AUTO_TEST_CASE(every_type_reads_exactly_with_its_own_gap) {
  BOOST_CHECK(near(read_back<float>(RF_FLOAT32, {0.1F, NAN}), {0.1F, kGap}, 0));
  BOOST_CHECK(near(read_back<int32_t>(RF_INT32, {-7, INT32_MIN}), {-7, kGap}, 0));
  BOOST_CHECK(near(read_back<int64_t>(RF_INT64, {1LL << 60, INT64_MIN}), {0x1p60, kGap}, 0));
  BOOST_CHECK(near(read_back<uint8_t>(RF_UINT8, {0, 255}), {0, 255}, 0));
  for (const int64_t cell : {(int64_t{1} << 53) + 1, INT64_MAX}) {
    CHECK_FAILS(read_back<int64_t>(RF_INT64, {cell}), RF_INVALID_ARGUMENT, "\"id\"", "no double");
  }
}

BOOST_AUTO_TEST_CASE(type_and_layout_change_nothing_in_the_model) {
  auto [x, y] = regression_problem(3000, 19);
  std::vector<float> by_column;
  std::vector<const char *> names;
  for (Series &column : x.columns) {
    for (double &cell : column.values) cell = by_column.emplace_back(cell);
    names.push_back(column.name.c_str());
  }
  const Numbers cells = x.row_major();
  const std::vector<float> by_row(cells.begin(), cells.end());
  const Model model = fitted("regression", x, y, {{"n_estimators", "3"}});
  const std::string expected = bytes_of(model);

  for (const int32_t layout : {RF_ROW_MAJOR, RF_COLUMN_MAJOR}) {
    const auto &values = layout == RF_ROW_MAJOR ? by_row : by_column;
    const TableHandle table = empty_table(3000);
    must(rf_table_add_matrix(table, names.data(), 19, RF_FLOAT32, layout, values.data()));
    run(rf_fit, model, table, y, nullptr);
    BOOST_CHECK(bytes_of(model) == expected);
    BOOST_TEST(ask(rf_predict, model, table, nullptr) == ask(rf_predict, model, x, nullptr));

    Numbers copy(cells.size());
    must(rf_table_copy(table, RF_ROW_MAJOR, copy.data(), copy.size()));
    BOOST_CHECK(copy == cells);
    must(rf_table_copy(table, RF_COLUMN_MAJOR, copy.data(), copy.size()));
    BOOST_CHECK(std::ranges::equal(copy, by_column));
  }
}

BOOST_AUTO_TEST_CASE(a_result_outlives_its_forest) {
  const auto [x, y] = classification_problem(30);
  const Model model = fitted("classification", x, y);
  rf_table *out = nullptr;
  run(rf_predict, from_bytes(bytes_of(model)), x, nullptr, &out);
  BOOST_TEST(copy_of(TableHandle(out)) == ask(rf_predict, model, x, nullptr));
}

BOOST_AUTO_TEST_CASE(a_bad_column_is_refused_and_not_added) {
  const TableHandle table = empty_table(2);
  const std::array<int32_t, 2> codes{0, 2};
  const std::array<const char *, 4> levels{"a", "b", "caf\xE9", nullptr};
  const auto add_levels = [&](size_t first, size_t count) {
    must(rf_table_add_categorical(table, "town", codes.data(), &levels[first], count));
  };
  const auto add_matrix = [&](size_t n_columns, int32_t type, int32_t layout) {
    must(rf_table_add_matrix(table, nullptr, n_columns, type, layout, codes.data()));
  };
  CHECK_FAILS(add_levels(0, 2), RF_INVALID_ARGUMENT, "\"town\"", "code 2", "row 1");
  CHECK_FAILS(add_levels(0, 3), RF_INVALID_ARGUMENT, "not UTF-8");
  CHECK_FAILS(add_levels(3, 1), RF_INVALID_ARGUMENT, "level is NULL");
  CHECK_FAILS(add_levels(0, SIZE_MAX), RF_LIMIT_EXCEEDED, "levels");
  CHECK_FAILS(add_matrix(1, 9, RF_ROW_MAJOR), RF_INVALID_ARGUMENT, "type is 9");
  CHECK_FAILS(add_matrix(1, RF_INT32, 0), RF_INVALID_ARGUMENT, "layout is 0");
  CHECK_FAILS(add_matrix(SIZE_MAX, RF_INT32, RF_ROW_MAJOR), RF_LIMIT_EXCEEDED, "columns");
  CHECK_FAILS(empty_table(SIZE_MAX), RF_LIMIT_EXCEEDED, "rows");
  BOOST_TEST(rf_table_n_columns(table) == 0U);
}

BOOST_AUTO_TEST_CASE(reading_out_of_range_gives_nothing) {
  const Frame frame = frame_of(categorical("town", {"Ely", ""}));
  const Lent table(frame);
  BOOST_TEST(copy_of(table) == frame);
  BOOST_CHECK(rf_table_column_name(table, 1) == nullptr && rf_table_column_kind(table, 1) == 0);
  BOOST_CHECK(rf_table_level(table, 0, 1) == nullptr && rf_table_n_levels(table, 1) == 0);
  double cell = 0;
  CHECK_FAILS(must(rf_table_copy(table, RF_ROW_MAJOR, &cell, 1)), RF_INVALID_ARGUMENT, "capacity");
  CHECK_FAILS(must(rf_table_copy_column(table, 0, &cell, 1)), RF_INVALID_ARGUMENT, "capacity");
  CHECK_FAILS(must(rf_table_copy_column(table, 1, &cell, 2)), RF_INVALID_ARGUMENT, "column 1");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace rforest::test
