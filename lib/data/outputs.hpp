#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "data/table.hpp"
#include "params/params.hpp"
#include "runtime/call.hpp"

namespace rforest {

// A column of y, as a model remembers it.
struct Output {
  Field field;
  std::vector<double> labels = {};  // numeric classes, ascending; otherwise the levels are classes
  double least = 0;                 // regression: the range of y
  double greatest = 0;

  size_t n_classes() const { return field.has_levels() ? field.levels().size() : labels.size(); }
  std::string class_name(size_t k) const;
  // The class as a cell of y: its level's index, or its number.
  double class_cell(size_t k) const {
    return field.has_levels() ? static_cast<double>(k) : labels[k];
  }
  // Each class in turn.
  Column class_column() const;
};

// y in the model's terms: for each output and row, the number or the index of the class. Rows of
// weight 0 hold 0.
using Targets = std::vector<std::vector<double>>;

// The columns of y that a model was fitted on.
//
// A forest's verdict on a row is a list of shares: one for each class of each output in turn, or in
// regression one for each output.
class Outputs {
 public:
  Outputs() = default;
  Outputs(bool has_classes, std::vector<Output> outputs);

  // Throws if y does not suit the task. Rows of weight 0 are absent.
  static Outputs of(bool has_classes, const Table &y, std::span<const double> row_weights);

  bool has_classes() const { return has_classes_; }
  size_t size() const { return outputs_.size(); }
  const Output &operator[](size_t o) const { return outputs_[o]; }
  // Throws if there is no such output, or it has no classes.
  const Output &with_classes(size_t o) const;
  std::vector<Field> fields() const;

  // The output's name, or "y3" if it has none.
  std::string display_name(size_t o) const;

  size_t n_shares() const { return first_share_.back(); }
  size_t first_share(size_t o) const { return first_share_[o]; }
  // Numeric fields named "class", "output:class" or "output".
  std::vector<Field> share_fields() const;

  // Matches y to these outputs. A class that the model lacks reads as n_classes, with a warning.
  Targets targets(const Table &y, std::span<const double> row_weights, Call &call) const;

  // For each share, the value that the parameter `name` gives its class, if any.
  std::vector<std::optional<double>> resolve(const ClassValues &values,
                                             std::string_view name) const;

 private:
  bool has_classes_ = false;
  std::vector<Output> outputs_;
  std::vector<size_t> first_share_{0};
};

}  // namespace rforest
