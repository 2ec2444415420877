// What is on record for a committed model: for each function that applies to it, and each column
// of the result on the model's training rows, a line of their names and the cells.
#pragma once

#include <fmt/format.h>

#include <array>

#include "support/samples.hpp"

namespace rforest::test {

struct RecordedColumn {
  std::string label;
  Numbers cells;
};

inline std::vector<RecordedColumn> results_of(rf_forest *forest, const Problem &data) {
  constexpr std::array kRecorded{"predict",          "predict_proba", "predict_quantiles",
                                 "predict_interval", "predict_set",   "oob",
                                 "oob_curve",        "oob_predict",   "impurity_importance"};
  const Lent x(data.x);
  const Lent y(data.y);
  std::vector<RecordedColumn> columns;
  for (const char *name : kRecorded) {
    Result result;
    const ErrorHandle ignored(operation_named(name).run({forest, x, y}, result));
    for (const Series &column : copy_of(result.table).columns) {
      columns.push_back({fmt::format("{}/{}", name, column.name), column.values});
    }
  }
  return columns;
}

}  // namespace rforest::test
