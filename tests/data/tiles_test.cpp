#include "data/tiles.hpp"

#include "support/support.hpp"

namespace rforest::test {
BOOST_AUTO_TEST_SUITE(tiles)

BOOST_AUTO_TEST_CASE(tiles_hold_each_cell_once_in_any_mix_of_layouts) {
  constexpr size_t kRows = 300;
  Dice dice(1);
  Table table{kRows};
  for (const size_t width : {1, 1, 3, 14, 1, 17, 4100, 1, 2}) {
    const Table part = Table::of_rows(std::vector<Field>(width), dice.uniforms(kRows * width));
    table.columns.insert(table.columns.end(), part.columns.begin(), part.columns.end());
  }
  std::vector<size_t> n_matches(kRows * table.columns.size());
  read_tiles(table, 7, kRows - 7, [&](const Tile &tile) {
    for (size_t j = 0; j < tile.n_columns; ++j) {
      for (size_t i = 0; i < tile.n_rows; ++i) {
        const size_t row = tile.first_row + i;
        const size_t column = tile.first_column + j;
        n_matches[column * kRows + row] += tile.row(i)[j] == table.columns[column].at(row) ? 1 : 2;
      }
    }
  });
  const auto once_if_asked = [](size_t cell) { return cell % kRows < 7 ? 0 : 1; };
  BOOST_CHECK(std::ranges::equal(n_matches, tabulate(n_matches.size(), once_if_asked)));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace rforest::test
