// Usage: record_models FOLDER
// Saves a model of each kind that the folder lacks, beside its results. It never replaces one.
#include <filesystem>
#include <fstream>

#include "models/expected.hpp"

namespace rforest::test {
namespace {

void record(rf_forest *forest, const Problem &data, std::filesystem::path path) {
  if (std::filesystem::exists(path.replace_extension("rforest"))) return;
  must(rf_save(forest, path.c_str()));
  std::ofstream out(path.replace_extension("txt"));
  for (const auto &[label, cells] : results_of(forest, data)) {
    out << fmt::format("{} {}\n", label, fmt::join(cells, " "));
  }
}

void record_all(const std::filesystem::path &folder) {
  std::filesystem::create_directories(folder);
  for (const Sample &sample : samples()) record(sample.fit(), sample.data, folder / sample.name);

  Sample sample = samples().front();
  const Problem data = sample.data;
  const Model merged = sample.fit();
  sample.data = mixed_problem(30, 3, 1, 2);
  must(rf_merge(merged, sample.fit()));
  record(merged, data, folder / (sample.name + "+merged"));
}

}  // namespace
}  // namespace rforest::test

int main(int argc, char **argv) try {
  if (argc != 2) throw std::invalid_argument("usage: record_models FOLDER");
  rforest::test::record_all(argv[1]);
} catch (const std::exception &error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
