// Which rows each tree gets. Bags are drawn again from a tree's seed instead of being stored, so a
// change to how they are drawn is a change to the model format.
//
// A unit is what is drawn: a row, or a whole group. A stratum is a set of units with its own number
// of draws: all of them, or those of one class.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "train/alias_table.hpp"
#include "train/training_set.hpp"

namespace rforest {

// How often each row was drawn. A row with 0 is out of bag.
using Bag = std::vector<uint32_t>;

class Sampler {
 public:
  // Throws if the parameters do not suit the rows.
  Sampler(const TrainingSet &set, const Params &params, Call &call);

  void draw(uint64_t tree_seed, Bag &bag) const;

  // What one draw of each row weighs. Empty if that is always 1, and 0 for a row never drawn.
  std::span<const double> draw_weights() const { return draw_weights_; }

  // The rows that can be drawn.
  size_t n_rows() const { return n_drawable_; }

 private:
  struct Stratum {
    size_t label = 0;  // the class, if strata are classes
    std::vector<uint32_t> units;
    AliasTable chances;
    double mass = 0;  // the draws of an ordinary bootstrap
    double n_rows = 0;
    double weight = 0;  // Σ λ
    size_t n_draws = 0;

    // With groups, a count of rows stands for as many groups as hold that many rows on average.
    double unit_rows() const { return n_rows / static_cast<double>(units.size()); }
    double usual_rows() const { return mass * unit_rows(); }
  };

  void make_strata(const TrainingSet &set, std::span<const double> lambda, bool by_class);
  void plan_draws(const TrainingSet &set, const Params &params, Call &call);
  double rarest_class_rows(const Output &output, Call &call) const;
  void warn_of_odd_bags(const TrainingSet &set, const Params &params, Call &call) const;

  bool bootstrap_;
  bool is_balanced_ = false;
  size_t n_drawable_ = 0;
  std::vector<uint32_t> unit_of_row_;  // its group's first row; empty if there are no groups
  std::vector<Stratum> strata_;
  std::vector<double> draw_weights_;
  size_t n_table_rows_;
};

}  // namespace rforest
