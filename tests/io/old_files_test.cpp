#include <fstream>
#include <sstream>

#include "models/expected.hpp"
#include "support/support.hpp"

namespace rforest::test {
BOOST_AUTO_TEST_SUITE(old_files)

std::vector<RecordedColumn> read_record(const std::filesystem::path &path) {
  std::vector<RecordedColumn> columns;
  std::ifstream lines(path);
  for (std::string line; std::getline(lines, line);) {
    std::istringstream words(line);
    auto &[label, cells] = columns.emplace_back();
    words >> label;
    for (std::string word; words >> word;) cells.push_back(std::stod(word));
  }
  return columns;
}

void check_against_record(const std::string &name, const Problem &data) {
  BOOST_TEST_INFO_SCOPE(name);
  const std::string stem = RFOREST_TESTS_FOLDER "/models/format-1/" + name;
  const auto actual = results_of(load(stem + ".rforest"), data);
  const auto expected = read_record(stem + ".txt");
  BOOST_TEST_REQUIRE(!expected.empty());
  for (const auto &[label, cells] : expected) {
    BOOST_TEST_INFO_SCOPE(label);
    const auto found = std::ranges::find(actual, label, &RecordedColumn::label);
    BOOST_REQUIRE(found != actual.end());
    BOOST_CHECK(near(found->cells, cells));
  }
}

BOOST_AUTO_TEST_CASE(every_kind_of_format_1_model_gives_the_results_on_record) {
  for (const Sample &sample : samples()) check_against_record(sample.name, sample.data);
  check_against_record("classes+merged", samples().front().data);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace rforest::test
