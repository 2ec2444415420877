#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "data/table.hpp"
#include "params/params.hpp"
#include "runtime/call.hpp"
#include "runtime/labels.hpp"

namespace rforest {

struct Feature {
  Field field;
  std::vector<uint32_t> level_rows;  // the training rows with each level
};

// The columns of x that a model was fitted on.
//
// The levels of all categorical features share one numbering, of level slots. Each such feature has
// a slot for each level and then one for a level that it does not know. Slot 0 is a gap.
class Schema {
 public:
  Schema() = default;
  // Throws on repeated names or levels.
  explicit Schema(std::vector<Feature> features);

  // Rows of weight 0 do not count as having a level.
  static Schema of(const Table &x, std::span<const double> row_weights);

  size_t size() const { return features_.size(); }
  const Feature &feature(size_t j) const { return features_[j]; }
  const Field &field(size_t j) const { return features_[j].field; }
  std::vector<Field> fields() const;

  // The feature's name, or "x3" if it has none.
  std::string display_name(size_t j) const;

  // The features that have levels, ordered ones too.
  std::span<const size_t> features_with_levels() const { return features_with_levels_; }
  bool is_categorical(size_t j) const { return first_slot_[j] != 0; }
  uint32_t first_slot(size_t j) const { return first_slot_[j]; }
  size_t n_level_slots() const { return n_level_slots_; }

  // A view of x with the model's columns and level indices, and x's weights and groups. An unseen
  // level reads as one past the last, or in an ordered column as the median level.
  Table match(const Table &x, UnseenLevels unseen, Call &call) const;
  // Whether x holds only numbers and is such a view already, which spares a wide table the copy.
  bool is_matched(const Table &x) const;

 private:
  Column match_levels(size_t j, const Column &column, const Table &x, UnseenLevels unseen,
                      Call &call) const;

  std::vector<Feature> features_;
  std::vector<size_t> features_with_levels_;
  std::vector<LabelIndex> level_indexes_;
  std::vector<uint32_t> first_slot_;
  size_t n_level_slots_ = 1;
};

}  // namespace rforest
