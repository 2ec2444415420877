#include "predict/walk.hpp"

#include "model/tree_builder.hpp"
#include "support/inside.hpp"
#include "support/support.hpp"

namespace rforest::test {
BOOST_AUTO_TEST_SUITE(walking)

constexpr size_t kLevels = 5;

// What a walk may have to allow for.
struct Variety {
  bool gaps;
  bool levels;
  bool fine_thresholds;
  bool wide;
};

Schema schema_of(const Variety &variety) {
  std::vector<Feature> features(4);
  if (variety.levels) {
    const auto levels = std::make_shared<const Levels>(Levels{"a", "b", "c", "d", "e"});
    features[1] = features[3] = {{"", Kind::Categorical, levels}, {1, 1, 1, 1, 1}};
  }
  return Schema(features);
}

Tree random_tree(const Schema &schema, const Variety &variety, Dice &dice) {
  TreeBuilder builder(schema.size(), 1);
  builder.start(variety.wide ? size_t{1} << 29 : 1000);
  bool uses_levels = false;
  for (size_t n_splits_left = dice.below(60); !builder.is_complete();) {
    if (n_splits_left == 0 || dice.chance(0.3)) {
      builder.add_leaf(1, 1, Numbers{0}, 0);
      continue;
    }
    --n_splits_left;
    const auto feature = static_cast<uint32_t>(dice.below(schema.size()));
    const bool on_levels = schema.is_categorical(feature);
    const double threshold = on_levels ? dice.unit() - 0.5 : dice.awkward();
    const bool is_fine = variety.fine_thresholds && !on_levels;
    builder.add_split(
        {feature, is_fine ? threshold : static_cast<float>(threshold), dice.chance(0.5)});
    uses_levels |= on_levels;
  }
  std::vector<float> positions(uses_levels ? schema.n_level_slots() : 0);
  for (float &position : positions) position = static_cast<float>(dice.unit() - 0.5);
  return builder.finish(0, positions);
}

Numbers random_row(const Schema &schema, const Variety &variety, Dice &dice) {
  return tabulate(schema.size(), [&](size_t j) {
    if (variety.gaps && dice.chance(0.2)) return kGap;
    // One past the last level is an unseen one.
    return schema.is_categorical(j) ? static_cast<double>(dice.below(kLevels + 1)) : dice.awkward();
  });
}

void check_walks(const Variety &variety, Dice &dice) {
  const Schema schema = schema_of(variety);
  std::vector<Tree> trees(21);
  for (Tree &tree : trees) tree = random_tree(schema, variety, dice);
  BOOST_REQUIRE(trees.front().is_wide() == variety.wide);

  std::vector<uint32_t> rows(1 + dice.below(kWalkSize));
  std::iota(rows.rbegin(), rows.rend(), 0);
  Numbers cells;
  std::vector<std::vector<uint32_t>> expected(rows.size());  // by row, then tree
  for (auto &ends : expected) {
    const Numbers row = random_row(schema, variety, dice);
    cells.insert(cells.end(), row.begin(), row.end());
    for (const Tree &tree : trees) ends.push_back(plain_walk(tree, schema, row));
  }

  on_every_target([&] {
    KeyBlock block;
    block.load({Params(Task::Regression), schema, {}}, cells.data(), rows.size());
    std::array<uint32_t, kWalkSize> nodes{};
    size_t n_wrong = 0;
    for (size_t t = 0; t < trees.size(); ++t) {
      walk_rows(trees[t], block, rows, nodes.data());
      for (size_t i = 0; i < rows.size(); ++i) n_wrong += nodes[i] != expected[rows[i]][t] ? 1 : 0;
    }
    for (const uint32_t row : rows) {
      walk_trees(trees, block, row, nodes.data());
      n_wrong += std::ranges::equal(std::span(nodes).first(trees.size()), expected[row]) ? 0 : 1;
    }
    BOOST_TEST(n_wrong == 0U);
  });
}

BOOST_AUTO_TEST_CASE(every_walk_ends_where_plain_comparisons_do) {
  for (uint64_t seed = 0; seed < 64; ++seed) {
    BOOST_TEST_INFO_SCOPE("seed " << seed);
    Dice dice(seed);
    check_walks({(seed & 1) != 0, (seed & 2) != 0, (seed & 4) != 0, (seed & 8) != 0}, dice);
  }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace rforest::test
