// A gap is a missing cell, and its fill the value that stands in for it. A donor is a cell that
// fills may be made from: observed, finite and in a row that has a weight.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "data/table.hpp"
#include "runtime/call.hpp"

namespace rforest {

// A column whose gaps are being filled.
//
// Fills are worked out from scores. A number's score is the number in a unit that lets no sum
// overflow, and an ordered level's is its index in such a unit. A categorical level's is its rank,
// commonest first, so that ties go to the commoner level whatever the order of the levels.
class DraftColumn {
 public:
  DraftColumn() = default;
  // Starts each gap at the weighted median or mode. Throws if nothing is observed.
  DraftColumn(const Column &column, size_t position, std::vector<double> cells,
              std::span<const double> weights);

  const Field &field() const { return field_; }
  bool is_categorical() const { return field_.kind == Kind::Categorical; }

  // Rows, ascending. A column without gaps needs no donors, and lists none.
  std::span<const uint32_t> gaps() const { return gaps_; }
  std::span<const uint32_t> donors() const { return donors_; }
  // Whether it has gaps whose fills a forest could change.
  bool is_open() const { return least_ < greatest_; }

  double score(uint32_t donor) const { return cells_[donor] * scale_; }
  uint32_t rank(uint32_t donor) const { return rank_of_level_[static_cast<size_t>(cells_[donor])]; }
  std::span<const uint32_t> levels_by_rank() const { return level_of_rank_; }

  // Takes the gaps and donors of one class. If nearly all those donors lie apart from the column's
  // start, the gaps start instead at their median or mode.
  void start_within(std::span<const uint32_t> gaps, std::span<const uint32_t> donors,
                    std::span<const double> weights);

  // Takes a score for each gap. One that is NaN leaves the fill as it was.
  void fill(std::span<const double> scores);
  // Takes back the last fill().
  void undo();
  // How far the last fill() moved a gap: for a number the square of the step in standard
  // deviations, and for a level 1 if it is another.
  double change(size_t gap) const;

  // Borrows the cells, and sees later fills.
  Column view() const;
  std::vector<double> take_cells() { return std::move(cells_); }

 private:
  void start_at(double value, std::span<const uint32_t> gaps);
  double rank_levels(std::span<const double> weights);
  void measure_numbers(std::span<const double> weights);

  Field field_;
  bool is_whole_ = false;
  std::vector<double> cells_;
  std::vector<uint32_t> gaps_;
  std::vector<uint32_t> donors_;
  std::vector<double> earlier_fills_;

  double least_ = 0;  // of the donors or, if they are categorical, of their ranks
  double greatest_ = 0;
  double scale_ = 1;
  double variance_ = 0;  // of the scores
  std::vector<uint32_t> rank_of_level_;
  std::vector<uint32_t> level_of_rank_;
};

// A table whose gaps are being filled. Rows of weight 0 are filled like any other, but have no
// effect on the rest.
struct Draft {
  // The rows of `x` and then, with weight 0, those of `guests`, which have been matched to it.
  Draft(const Table &x, const Table *y, const Table *guests, Call &call);

  size_t n_rows() const { return weights.size(); }

  // For a y of classes. A gap that starts among another class's values meets only that class's
  // donors. But to start every gap by its class would write y into x, even where x is noise.
  void start_by_class(Call &call);

  // Borrows the cells, weights and groups.
  Table view() const;

  std::vector<DraftColumn> columns;
  Table y;                      // no columns if there is none; missing for guests
  std::vector<double> weights;  // the greatest is 1
  std::vector<int32_t> groups;  // empty if there are none
};

}  // namespace rforest
