#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "data/outputs.hpp"
#include "data/schema.hpp"
#include "model/calibration.hpp"
#include "model/tree.hpp"
#include "params/params.hpp"

namespace rforest {

// How well one output is predicted. What does not apply is NaN.
struct Figures {
  double error = kMissing;  // error rate or mean squared error
  double score = kMissing;  // accuracy or R²
  double n_rows = 0;
  double balanced_error = kMissing;
  double brier = kMissing;
  double auc = kMissing;
  double average_precision = kMissing;
};

struct FigureSpec {
  const char *name;
  double Figures::*value;
  int sign;  // 1 if higher is better, -1 if lower is, 0 if neither
  bool needs_classes;
};

// In the order of result tables and of the model file.
inline constexpr std::array<FigureSpec, 7> kFigures{{
    {"error", &Figures::error, -1, false},
    {"score", &Figures::score, 1, false},
    {"n_rows", &Figures::n_rows, 0, false},
    {"balanced_error", &Figures::balanced_error, -1, true},
    {"brier", &Figures::brier, -1, true},
    {"auc", &Figures::auc, 1, true},
    {"average_precision", &Figures::average_precision, 1, true},
}};

// A cell of a confusion matrix that is not zero.
struct Confusion {
  uint32_t actual;
  uint32_t predicted;
  double weight;
};

struct OutOfBag {
  struct PerOutput {
    Figures figures;
    std::vector<Confusion> confusion;
    std::vector<double> curve;  // the error after each tree
    Calibration calibration = {};
  };

  std::vector<PerOutput> outputs;
  std::vector<double> tree_accuracy;  // classification
  Voting voting = Voting::Soft;       // that all of these were found under
};

// A fitted model. It holds no training rows, and only growing or merging changes it.
struct Forest {
  // The fingerprint of a forest whose trees do not share their training rows and sampling.
  static constexpr uint64_t kMixedRows = 0;

  Params params;  // as fitted, with the seed
  Schema schema;
  Outputs outputs;
  uint64_t fingerprint = 0;  // of the training x, y, weights and groups
  size_t next_tree = 0;      // the index to grow on from
  std::vector<Tree> trees = {};
  std::optional<OutOfBag> out_of_bag = {};
  // Where the trees use only a few of very many features: at least those. Otherwise empty.
  std::vector<uint32_t> few_features = {};

  // Brings few_features up to date with new trees, or throws and leaves them as they were.
  void list_few_features();

  // Throws, with the reason, if there are none.
  const OutOfBag &out_of_bag_results() const;
};

}  // namespace rforest
