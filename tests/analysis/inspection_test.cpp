#include <nlohmann/json.hpp>
#include <set>

#include "support/support.hpp"

namespace rforest::test {
BOOST_AUTO_TEST_SUITE(inspection)

Settings whole_tree() {
  return {{"n_estimators", "1"}, {"bootstrap", "false"}, {"max_features", "all"}};
}

// Reads the node table as its documentation says to.
bool goes_left(const Frame &nodes, size_t node, const Frame &x, size_t row) {
  const Series &column = x[nodes["feature"].text(node)];
  if (std::isnan(column[row])) return nodes["missing_left"][node] == 1;
  if (column.kind == RF_NUMERIC) return column[row] <= nodes["threshold"][node];
  const auto levels = nlohmann::json::parse(nodes["left_levels"].text(node)).get<Texts>();
  return std::ranges::count(levels, column.text(row)) > 0;
}

std::vector<size_t> path_of(const Frame &nodes, const Frame &x, size_t row) {
  std::vector<size_t> path{0};
  while (!std::isnan(nodes["left"][path.back()])) {
    const char *side = goes_left(nodes, path.back(), x, row) ? "left" : "right";
    path.push_back(static_cast<size_t>(nodes[side][path.back()]));
  }
  return path;
}

// n_rows, weight, impurity and the values, from the definitions. The weights have mean 1.
Numbers recount(const Problem &problem, const std::vector<size_t> &rows, bool entropy) {
  const auto weight_of = [&](size_t row) {
    return problem.x.weights.empty() ? 1 : problem.x.weights[row];
  };
  double weight = 0;
  for (const size_t row : rows) weight += weight_of(row);
  const auto mean = [&](const auto &value_of) {
    double sum = 0;
    for (const size_t row : rows) sum += weight_of(row) * value_of(row);
    return sum / weight;
  };

  Numbers stats{static_cast<double>(rows.size()), weight, 0};
  for (const Series &y : problem.y.columns) {
    if (y.kind == RF_NUMERIC) {
      const double centre = stats.emplace_back(mean([&](size_t row) { return y[row]; }));
      stats[2] += mean([&](size_t row) { return std::pow(y[row] - centre, 2); });
    }
    for (const std::string &level : y.levels) {
      const double p = stats.emplace_back(mean([&](size_t row) { return y.text(row) == level; }));
      if (p > 0) stats[2] += entropy ? -p * std::log2(p) : p * (1 - p);
    }
  }
  stats[2] /= static_cast<double>(problem.y.columns.size());
  return stats;
}

void check_against_recount(const std::string &task, const Problem &problem,
                           const Settings &settings = {}, double tolerance = 1e-12) {
  const auto &[x, y] = problem;
  const Model model = fitted(task, x, y, with(whole_tree(), settings));
  const Frame nodes = ask(rf_tree_nodes, model, 0);
  const Frame leaves = ask(rf_apply, model, x, nullptr);
  BOOST_TEST(nodes.n_rows() > 1U);

  std::vector<std::vector<size_t>> members(nodes.n_rows());
  for (size_t row = 0; row < x.n_rows(); ++row) {
    const auto path = path_of(nodes, x, row);
    BOOST_TEST(nodes["node"][path.back()] == leaves[0][row]);
    BOOST_TEST(nodes["depth"][path.back()] == path.size() - 1);
    for (const size_t node : path) members[node].push_back(row);
  }
  const Texts names = nodes.names();
  const auto first_stat = std::ranges::find(names, "n_rows") - names.begin();
  const bool entropy = param_of(model, "criterion") == "entropy";
  for (size_t node = 0; node < nodes.n_rows(); ++node) {
    const Numbers cells = nodes.row(node);
    BOOST_CHECK(near(Numbers(cells.begin() + first_stat, cells.end()),
                     recount(problem, members[node], entropy), tolerance));
  }
}

Problem gaps_tell_the_class() {
  return {frame_of({"x", {kGap, 1, 2, 3, kGap}}),
          frame_of(categorical("y", {"gap", "value", "value", "value", "gap"}))};
}

BOOST_AUTO_TEST_CASE(node_table_routes_rows_as_the_model_does_and_matches_a_recount) {
  for (const size_t n_outputs : {1, 2}) {
    for (const char *depth : {"3", "none"}) {
      for (const size_t n_classes : {0, 3}) {
        BOOST_TEST_INFO_SCOPE(n_outputs << " outputs, " << n_classes << " classes, " << depth);
        Problem problem = mixed_problem(60, n_classes, n_outputs);
        const char *task = n_classes == 0 ? "regression" : "classification";
        check_against_recount(task, problem, {{"max_depth", depth}});
        problem.x.weights = tabulate(60, [](size_t i) { return i % 3 == 0 ? 2 : 0.5; });
        const char *criterion = n_classes == 0 ? "squared_error" : "entropy";
        check_against_recount(task, problem, {{"max_depth", depth}, {"criterion", criterion}});
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(impurity_survives_a_large_offset_in_y) {
  Dice dice(1);
  const Frame y = frame_of({"y", tabulate(80, [&](size_t) { return 1e9 + dice.chance(0.5); })});
  check_against_recount("regression", {dice.table(80, 2), y}, {}, 1e-6);
}

BOOST_AUTO_TEST_CASE(cells_that_do_not_apply_are_missing) {
  const auto [x, y] = mixed_problem(200, 2);
  const Frame nodes = ask(rf_tree_nodes, fitted("classification", x, y, whole_tree()), 0);
  BOOST_CHECK((nodes.names() == Texts{"node", "depth", "left", "right", "feature", "threshold",
                                      "left_levels", "missing_left", "n_rows", "weight", "impurity",
                                      "value:c0", "value:c1"}));
  std::set<std::string> features;
  for (size_t node = 0; node < nodes.n_rows(); ++node) {
    const std::string feature = *features.insert(nodes["feature"].text(node)).first;
    const bool has_levels = feature == "colour" || feature == "size";
    for (const char *name : {"left", "right", "missing_left"}) {
      BOOST_TEST(std::isnan(nodes[name][node]) == feature.empty());
    }
    BOOST_TEST(std::isnan(nodes["threshold"][node]) == (feature.empty() || has_levels));
    BOOST_TEST(std::isnan(nodes["left_levels"][node]) == !has_levels);
  }
  BOOST_TEST(features.size() == x.columns.size() + 1);
}

BOOST_AUTO_TEST_CASE(a_row_goes_left_exactly_when_at_or_below_the_reported_threshold) {
  for (const Numbers &values : {Numbers{1.8, 2.0}, Numbers{1700000000, 1700000001}}) {
    const Model model =
        fitted("regression", frame_of({"x", values}), frame_of({"y", {0, 1}}), whole_tree());
    const double threshold = ask(rf_tree_nodes, model, 0)["threshold"][0];
    const Frame around = frame_of(
        {"x", {std::nextafter(threshold, 0), threshold, std::nextafter(threshold, kEndless)}});
    BOOST_CHECK(near(ask(rf_predict, model, around, nullptr)[0].values, {0, 0, 1}));

    const std::string text = ask_bytes(rf_tree_graphviz, model, 0, 0);
    BOOST_TEST(std::stod(text.substr(text.find("<=") + 2)) == threshold);
  }
}

BOOST_AUTO_TEST_CASE(a_split_of_missing_from_present_is_shown_as_such) {
  const auto [x, y] = gaps_tell_the_class();
  check_against_recount("classification", {x, y});
  const Model model = fitted("classification", x, y, whole_tree());
  const Frame nodes = ask(rf_tree_nodes, model, 0);
  BOOST_CHECK(near(nodes["impurity"].values, {0.48, 0, 0}));
  BOOST_TEST(nodes["threshold"][0] == kEndless);
  BOOST_TEST(nodes["missing_left"][0] == 0);
  BOOST_CHECK(
      mentions(ask_bytes(rf_tree_graphviz, model, 0, 0),
               {R"dot(0 [label="x is not missing\n5 rows, impurity 0.48\ny = value (60%)")dot",
                R"(0 -> 1 [label="yes"])", R"(0 -> 2 [label="no"])"}));
}

BOOST_AUTO_TEST_CASE(least_leaf_weight_is_a_share_of_the_trees_own_weight) {
  const auto [x, y] = regression_problem(1000);
  const Model model =
      fitted("regression", x, y, {{"max_samples", "0.5"}, {"min_weight_fraction_leaf", "0.1"}});
  double least = kEndless;
  for (size_t tree = 0; tree < rf_n_trees(model); ++tree) {
    const Numbers weights = ask(rf_tree_nodes, model, tree)["weight"].values;
    BOOST_TEST(weights[0] == 500);
    least = std::min(least, std::ranges::min(weights));
  }
  BOOST_TEST(least == 50);
}

// Alternating classes make every split peel off one row.
BOOST_AUTO_TEST_CASE(a_tree_thousands_deep_can_be_inspected) {
  const Frame x = frame_of({"x", tabulate(3000, [](size_t i) { return i; })});
  const Frame y = frame_of({"y", tabulate(3000, [](size_t i) { return i % 2; })});
  const Model model =
      fitted("classification", x, y, with(whole_tree(), {{"split_search", "exact"}}));
  const Frame nodes = ask(rf_tree_nodes, model, 0);
  BOOST_TEST(std::ranges::max(nodes["depth"].values) > 2000);
  BOOST_CHECK(near(nodes["impurity"][0], 0.5));
  BOOST_TEST(std::ranges::count(ask_bytes(rf_tree_graphviz, model, 0, 0), '>') == 5998);
}

BOOST_AUTO_TEST_CASE(graphviz_stops_at_max_depth_and_marks_what_it_cut_off) {
  const auto [x, y] = regression_problem(200);
  const std::string text =
      ask_bytes(rf_tree_graphviz, fitted("regression", x, y, whole_tree()), 0, 2);
  BOOST_TEST(std::ranges::count(text, '>') == 6);
  BOOST_CHECK(mentions(text, {"200 rows", "style=dashed", " or missing"}));
}

BOOST_AUTO_TEST_CASE(graphviz_shows_enough_digits_to_tell_means_apart) {
  const Model model =
      fitted("regression", frame_of({"x", {0, 1}}), frame_of({"y", {1e9, 1e9 + 1}}), whole_tree());
  BOOST_CHECK(mentions(ask_bytes(rf_tree_graphviz, model, 0, 0),
                       {"y = 1000000000\"", "y = 1000000000.5\"", "y = 1000000001\""}));
}

BOOST_AUTO_TEST_CASE(graphviz_shortens_a_long_set_of_levels) {
  Series id = coded("id", tabulate(80, [](size_t i) { return i; }), 80);
  id.kind = RF_ORDERED;
  const Frame y = frame_of({"y", tabulate(80, [](size_t i) { return i < 50; })});
  const Model model = fitted("regression", frame_of(id), y, whole_tree());
  BOOST_CHECK(mentions(ask_bytes(rf_tree_graphviz, model, 0, 0),
                       {"id in {c0, c1, ", R"(c29\nand 20 more})"}));
}

BOOST_AUTO_TEST_CASE(names_and_levels_stay_text) {
  const std::string odd = "a\"];\n\\N &lt; é\t城\\";
  const std::string in_dot = R"(a\"];\n\\N &amp;lt; é&#9225;城\\)";
  const Frame x = frame_of({odd, {0, 1}, RF_ORDERED, {odd, "plain"}});
  const Frame y = frame_of(categorical(odd, {odd, "other"}));
  const Model model = fitted("classification", x, y, whole_tree());

  const Frame nodes = ask(rf_tree_nodes, model, 0);
  BOOST_TEST(nodes["feature"].text(0) == odd);
  BOOST_CHECK(nlohmann::json::parse(nodes["left_levels"].text(0)).get<Texts>() == Texts{odd});
  BOOST_TEST(nodes["value:" + odd][1] == 1);
  BOOST_CHECK(mentions(ask_bytes(rf_tree_graphviz, model, 0, 0),
                       {in_dot + " in {" + in_dot + "}", in_dot + " = " + in_dot + " (100%)"}));
}

BOOST_AUTO_TEST_CASE(bad_requests_name_their_cause) {
  const auto [x, y] = gaps_tell_the_class();
  const Model model = fitted("classification", x, y, {{"n_estimators", "3"}});
  CHECK_FAILS(ask(rf_tree_nodes, model, 3), RF_INVALID_ARGUMENT, "no tree 3", "last is tree 2");
  CHECK_FAILS(ask_bytes(rf_tree_graphviz, model, SIZE_MAX, 0), RF_INVALID_ARGUMENT, "no tree");
  CHECK_FAILS(ask(rf_tree_nodes, unfitted("regression"), 0), RF_NOT_FITTED, "not fitted");
  CHECK_FAILS(ask_bytes(rf_tree_graphviz, nullptr, 0, 0), RF_INVALID_ARGUMENT, "forest is NULL");
  CHECK_FAILS(run(rf_tree_nodes, model, 0, nullptr), RF_INVALID_ARGUMENT, "out is NULL");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace rforest::test
