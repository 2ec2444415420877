// One small problem for each kind of model. Between them they use every part of the model file.
#pragma once

#include "support/generate.hpp"
#include "support/operations.hpp"

namespace rforest::test {

struct Sample {
  Model fit(const Settings &more = {}) const;

  std::string name;
  std::string task;
  Problem data;
  Settings settings;
};

// With 24 rows, these are the training rows of the files in tests/models, so they must not change.
std::vector<Sample> samples(size_t n_rows = 24);

// A fitted sample, with all that an Operation needs.
class Scene {
 public:
  explicit Scene(Sample sample, const Settings &more = {});

  // For the scene's own forest.
  Arguments arguments() const;
  // A forest like the scene's, for operations that change theirs.
  Model spare_forest() const;
  // Of each operation in turn, or only of those that may share a forest.
  Texts outcomes(bool with_changes = true) const;

  const Sample sample;

 private:
  Lent x_{sample.data.x};
  Lent y_{sample.data.y};
  Model forest_;
  Model other_;
  std::string saved_;
  std::string n_jobs_;
};

}  // namespace rforest::test
