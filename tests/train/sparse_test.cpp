#include "support/allocations.hpp"
#include "support/support.hpp"

namespace rforest::test {
BOOST_AUTO_TEST_SUITE(sparse)

// A matrix in compressed form, with entries in random order within each line.
struct Compressed {
  int32_t layout;
  std::vector<int64_t> starts{0};
  std::vector<int32_t> indices;
  Numbers values;

  Compressed(const Frame &x, size_t n_columns, int32_t order) : layout(order) {
    const bool by_row = layout == RF_ROW_MAJOR;
    std::vector<int32_t> across(by_row ? n_columns : x.n_rows());
    std::iota(across.begin(), across.end(), 0);
    Dice dice(3);
    for (size_t line = 0; line < (by_row ? x.n_rows() : n_columns); ++line) {
      dice.shuffle(std::span(across));
      for (const int32_t i : across) {
        const double cell = by_row ? x[i][line] : x[line][i];
        if (cell == 0) continue;
        indices.push_back(i);
        values.push_back(cell);
      }
      starts.push_back(std::ssize(indices));
    }
  }
};

// x with all but a last categorical column, if it has one, in sparse form.
class SparseTable {
 public:
  SparseTable(const Frame &x, int32_t layout) : table_(empty_table(x.n_rows())) {
    const Series &last = x.columns.back();
    const size_t n_columns = x.columns.size() - (last.kind == RF_NUMERIC ? 0 : 1);
    const Compressed matrix(x, n_columns, layout);
    run(rf_table_add_sparse, table_, nullptr, n_columns, RF_FLOAT64, layout, matrix.starts.data(),
        matrix.indices.data(), matrix.values.data());
    if (!x.weights.empty()) run(rf_table_set_weights, table_, x.weights.data());
    if (last.kind == RF_NUMERIC) return;
    for (const double code : last.values) codes_.push_back(std::isnan(code) ? -1 : lround(code));
    const std::array levels{"c0", "c1", "c2"};
    run(rf_table_add_categorical, table_, nullptr, codes_.data(), levels.data(), levels.size());
  }
  operator const rf_table *() const { return table_; }

 private:
  std::vector<int32_t> codes_;
  TableHandle table_;
};

// The other cells are counts, numbers of either sign, and a few gaps. n_classes is 0 for numbers.
Problem mostly_zeros(size_t n_rows, size_t n_columns, size_t n_classes, uint64_t seed) {
  Dice dice(seed);
  Frame x;
  for (size_t j = 0; j < n_columns; ++j) {
    x.columns.push_back({"", tabulate(n_rows, [&](size_t) {
                           if (!dice.chance(j < 4 ? 0.4 : 0.02)) return 0.0;
                           if (dice.chance(0.05)) return kGap;
                           return j % 2 == 0 ? dice.normal() : std::ceil(3 * dice.unit());
                         })});
  }
  x.columns.push_back(coded("", dice.integers(n_rows, 3), 3));
  const Numbers y = tabulate(n_rows, [&](size_t row) {
    const double signal = (x[0][row] > 0 ? 1 : 0) + (x[1][row] > 1 ? 1 : 0) + x[n_columns][row];
    return n_classes == 0 ? signal + dice.unit()
                          : std::fmod(signal + (dice.chance(0.1) ? 1 : 0), double(n_classes));
  });
  return {x, frame_of(n_classes == 0 ? Series{"y", y} : coded("y", y, n_classes))};
}

BOOST_AUTO_TEST_CASE(sparse_and_dense_forms_give_one_model_and_one_prediction) {
  const std::vector<Settings> variations{{},
                                         {{"split_search", "exact"}},
                                         {{"min_samples_leaf", "4"}, {"max_features", "all"}},
                                         {{"max_leaf_nodes", "20"}},
                                         {{"min_weight_fraction_leaf", "0.01"}}};
  uint64_t seed = 0;
  for (const size_t n_classes : {0, 2, 3}) {
    for (const Settings &variation : variations) {
      ++seed;
      auto [x, y] = mostly_zeros(600, seed % 2 == 0 ? 150 : 300, n_classes, seed);
      BOOST_TEST_INFO_SCOPE("seed " << seed);
      if (seed % 3 == 0) x.weights = Dice(seed).integers(600, 4);
      const std::string task = n_classes == 0 ? "regression" : "classification";
      const Settings settings = with(variation, {{"n_estimators", "3"}});
      const Model dense = fitted(task, x, y, settings);

      const SparseTable table(x, seed % 4 < 2 ? RF_ROW_MAJOR : RF_COLUMN_MAJOR);
      const Model model = unfitted(task, settings);
      run(rf_fit, model, table, y, nullptr);
      BOOST_CHECK(bytes_of(model) == bytes_of(dense));
      BOOST_TEST(ask(rf_apply, model, table, nullptr) == ask(rf_apply, model, x, nullptr));
      BOOST_TEST(ask(rf_oob_predict, dense, table, y, nullptr) ==
                 ask(rf_oob_predict, dense, x, y, nullptr));
    }
  }
}

BOOST_AUTO_TEST_CASE(a_few_sparse_rows_are_predicted_as_dense_ones) {
  const auto [x, y] = mostly_zeros(400, 300, 2, 1);
  const Model model = fitted("classification", x, y, {{"n_estimators", "20"}});
  for (const size_t n_rows : {1, 5}) {
    const Frame rows = x.rows(7, n_rows);
    BOOST_TEST(ask(rf_predict_proba, model, SparseTable(rows, RF_ROW_MAJOR), nullptr) ==
               ask(rf_predict_proba, model, rows, nullptr));
  }
}

BOOST_AUTO_TEST_CASE(a_malformed_matrix_is_refused_with_the_place) {
  const auto add = [](std::vector<int64_t> starts, std::vector<int32_t> indices) {
    const Numbers values(indices.size(), 1);
    run(rf_table_add_sparse, empty_table(2), nullptr, 3, RF_FLOAT64, RF_ROW_MAJOR, starts.data(),
        indices.data(), values.data());
  };
  CHECK_FAILS(add({0, 1, 2}, {0, 3}), RF_INVALID_ARGUMENT, "indices[1]", "3 columns");
  CHECK_FAILS(add({0, 1, 2}, {-1, 0}), RF_INVALID_ARGUMENT, "indices[0]");
  CHECK_FAILS(add({0, 2, 1}, {0, 1}), RF_INVALID_ARGUMENT, "starts[2]");
  CHECK_FAILS(add({0, 0, 2}, {1, 1}), RF_INVALID_ARGUMENT, "row 1", "two entries", "column 1");
}

BOOST_AUTO_TEST_CASE(memory_follows_the_cells_that_are_not_zero) {
  constexpr size_t kRows = 2000;
  constexpr size_t kColumns = 20'000;
  constexpr size_t kPerRow = 20;
  Dice dice(1);
  std::vector<int64_t> starts{0};
  std::vector<int32_t> indices;
  for (size_t row = 0; row < kRows; ++row) {
    for (size_t i = 0; i < kPerRow; ++i) {
      indices.push_back(static_cast<int32_t>(dice.below(kColumns / kPerRow) * kPerRow + i));
    }
    starts.push_back(std::ssize(indices));
  }
  const Numbers values = dice.uniforms(indices.size());
  const Frame y = frame_of(coded("y", dice.integers(kRows, 2), 2));

  const Allocations allocations;
  const TableHandle x = empty_table(kRows);
  run(rf_table_add_sparse, x, nullptr, kColumns, RF_FLOAT64, RF_ROW_MAJOR, starts.data(),
      indices.data(), values.data());
  const Model model = unfitted("classification", {{"n_estimators", "10"}, {"n_jobs", "1"}});
  run(rf_fit, model, x, y, nullptr);
  BOOST_TEST(ask(rf_score, model, x, y, nullptr)["score"][0] > 0.9);
  BOOST_TEST(allocations.n_bytes() < kRows * kColumns * sizeof(float) / 2);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace rforest::test
