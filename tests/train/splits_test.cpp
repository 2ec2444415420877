#include "support/inside.hpp"
#include "support/support.hpp"

namespace rforest::test {
BOOST_AUTO_TEST_SUITE(splits)

const Settings kOneWholeTree{
    {"n_estimators", "1"}, {"bootstrap", "false"}, {"max_features", "all"}};

Frame numbers(const Numbers &values) { return frame_of({"v", values}); }

Numbers refitted(const std::string &task, const Frame &x, const Frame &y,
                 const Settings &more = {}) {
  const Model model = fitted(task, x, y, with(kOneWholeTree, more));
  const Frame predicted = ask(rf_predict, model, x, nullptr);
  BOOST_TEST(ask(rf_predict, from_bytes(bytes_of(model)), x, nullptr) == predicted);
  return predicted[0].values;
}

BOOST_AUTO_TEST_CASE(close_values_are_separated) {
  const Numbers y{0, 1};
  for (const Numbers &x :
       {Numbers{0, 1e-7}, Numbers{20180130, 20180131}, Numbers{1700000000, 1700000001}}) {
    BOOST_CHECK(refitted("classification", numbers(x), numbers(y)) == y);
  }
}

BOOST_AUTO_TEST_CASE(any_distinct_doubles_are_separated_from_each_other_and_from_gaps) {
  Dice dice(1);
  Numbers x = tabulate(600, [&](size_t) { return dice.awkward(); });
  std::ranges::sort(x);
  x.erase(std::unique(x.begin(), x.end()), x.end());
  x.push_back(kGap);
  const Numbers y = dice.uniforms(x.size());
  for (const char *search : {"adaptive", "exact"}) {
    BOOST_CHECK(refitted("regression", numbers(x), numbers(y), {{"split_search", search}}) == y);
  }
}

BOOST_AUTO_TEST_CASE(neither_the_offset_nor_the_scale_of_y_matters) {
  const Frame x = numbers(Dice(1).uniforms(500));
  const Settings shallow{{"max_depth", "4"}};
  const Numbers unit = refitted("regression", x, x, shallow);
  for (const double scale : {1e-12, 1e-200, 1e120}) {
    const Frame y = numbers(tabulate(500, [&](size_t i) { return x[0][i] * scale; }));
    const Numbers scaled = refitted("regression", x, y, shallow);
    BOOST_CHECK(near(tabulate(500, [&](size_t i) { return scaled[i] / scale; }), unit));
  }
  const Numbers y = tabulate(500, [&](size_t i) { return 1e9 + (x[0][i] > 0.3 ? 1 : 0); });
  BOOST_CHECK(refitted("regression", x, numbers(y), {{"max_depth", "2"}}) == y);
}

BOOST_AUTO_TEST_CASE(predictions_stay_within_the_range_of_y) {
  const Frame x = numbers({1, 2, 3});
  const Model model = fitted("regression", x, numbers({0.1, 0.1, 0.1}));
  BOOST_CHECK(ask(rf_predict, model, x, nullptr)[0].values == Numbers(3, 0.1));
}

BOOST_AUTO_TEST_CASE(five_extreme_rows_among_ten_thousand_are_found) {
  const Frame x = numbers(tabulate(10'000, std::identity()));
  const Numbers y = tabulate(10'000, [](size_t i) { return i >= 9995 ? 100 : 0; });
  BOOST_CHECK(refitted("regression", x, numbers(y)) == y);
}

BOOST_AUTO_TEST_CASE(nothing_to_split_gives_single_leaves) {
  for (const auto &[x, y] :
       {Problem{numbers({5, 5, 5, 5}), numbers({0, 1, 0, 1})},
        Problem{numbers({kGap, kGap}), numbers({0, 1})},
        Problem{frame_of(coded("v", {kGap, kGap}, 0)), numbers({0, 1})},
        Problem{numbers({5}), numbers({1})}, Problem{frame_of(coded("v", {0}, 1)), numbers({1})},
        Problem{numbers({1, 2, 3}), numbers({7, 7, 7})}}) {
    for (const char *task : {"classification", "regression"}) {
      const Model model = from_bytes(bytes_of(fitted(task, x, y)));
      BOOST_CHECK(ask(rf_apply, model, x, nullptr).row_major() == Numbers(100 * x.n_rows(), 0));
    }
  }
}

BOOST_AUTO_TEST_CASE(a_constant_feature_does_not_count_towards_max_features) {
  Frame x = numbers(Dice(1).uniforms(300));
  for (int j = 0; j < 70; ++j) x.columns.push_back({"flat" + std::to_string(j), Numbers(300, j)});
  const Numbers y = Dice(2).integers(300, 2);
  BOOST_CHECK(refitted("classification", x, numbers(y), {{"max_features", "1"}}) == y);
}

BOOST_AUTO_TEST_CASE(the_best_of_hundreds_of_features_is_found_in_nodes_of_any_size) {
  for (const size_t n_rows : {40, 200, 600}) {
    Dice dice(n_rows);
    Frame x = dice.with_gaps(dice.table(n_rows, 200), 0.1);
    const Numbers y = dice.integers(n_rows, 2);
    x.columns[123].values = y;
    const Model model =
        fitted("classification", x, numbers(y), {{"n_estimators", "10"}, {"max_features", "all"}});
    for (const Tree &tree : inside(model).trees) {
      BOOST_CHECK(tree.n_leaves() == 2 && tree.feature(0) == 123);
    }
  }
}

BOOST_AUTO_TEST_CASE(fractions_of_rows_round_up_to_counts) {
  const auto [x, y] = regression_problem(90);
  const auto leaves = [&x = x, &y = y](const char *name, const char *value) {
    return ask(rf_apply, fitted("regression", x, y, {{name, value}}), x, nullptr);
  };
  BOOST_TEST(leaves("min_samples_leaf", "0.05") == leaves("min_samples_leaf", "5"));
  BOOST_TEST(leaves("min_samples_split", "0.11") == leaves("min_samples_split", "10"));
}

// Past 65,535 distinct values, neighbours share a code.
BOOST_AUTO_TEST_CASE(values_that_share_a_code_are_still_separated) {
  constexpr size_t kRows = 140'000;
  Dice dice(1);
  const Frame x = dice.with_gaps(numbers(dice.uniforms(kRows)), 0.01);
  const Numbers noise =
      tabulate(kRows, [&](size_t i) { return std::isnan(x[0][i]) || dice.chance(0.1); });
  BOOST_CHECK(refitted("classification", x, numbers(noise)) == noise);
  for (const double edge : {0.3, 0.31, 0.32, 0.33}) {
    const Numbers step = tabulate(kRows, [&](size_t i) { return x[0][i] <= edge; });
    BOOST_CHECK(refitted("classification", x, numbers(step),
                         {{"split_search", "exact"}, {"max_depth", "1"}}) == step);
  }
}

BOOST_AUTO_TEST_CASE(any_number_of_levels_can_be_told_apart) {
  for (const size_t n_levels : {54, 300, 5000, 70'000}) {
    const size_t n_rows = 2 * n_levels;
    const Numbers class_of = Dice(1).integers(n_levels, 3);
    const Numbers y = tabulate(n_rows, [&](size_t i) { return class_of[i % n_levels]; });
    const Numbers codes = tabulate(n_rows, [&](size_t i) { return i % n_levels; });
    BOOST_CHECK(refitted("classification", frame_of(coded("id", codes, n_levels)), numbers(y)) ==
                y);
  }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace rforest::test
