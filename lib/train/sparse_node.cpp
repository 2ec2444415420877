#include "train/sparse_node.hpp"

#include <algorithm>

namespace rforest {

SparseNode::SparseNode(const TrainingPlan &plan)
    : plan_(plan),
      codes_(*plan.codes.sparse()),
      places_(plan.set.n_rows()),
      heads_(plan.set.schema.size(), kEnd),
      cell_buffer_(plan.set.n_rows()) {}

void SparseNode::move_to(std::span<const int32_t> rows) {
  rows_ = rows;
  for (const Link &link : links_) heads_[link.feature] = kEnd;
  links_.clear();

  // Whichever reads fewer cells: the node's share of the rows, or the share of features drawn.
  is_listed_ = rows.size() * heads_.size() < 2 * plan_.max_features * places_.size();
  for (uint32_t place = 0; place < rows.size(); ++place) {
    if (!is_listed_) {
      places_[rows[place]] = place;
      continue;
    }
    for (const auto [feature, code] : codes_.row(rows[place])) {
      links_.push_back({{place, code}, feature, heads_[feature]});
      heads_[feature] = links_.size() - 1;
    }
  }
}

bool SparseNode::select(uint32_t feature) {
  Cell *cells = cell_buffer_.data();
  size_t n_cells = 0;
  if (is_listed_) {
    for (size_t i = heads_[feature]; i != kEnd; i = links_[i].next)
      cells[n_cells++] = links_[i].cell;
  } else {
    const auto last = static_cast<uint32_t>(rows_.size() - 1);
    for (const auto [row, code] : codes_.column(feature)) {
      const uint32_t place = std::min(places_[row], last);
      cells[n_cells] = {place, code};
      n_cells += static_cast<uint32_t>(rows_[place]) == row ? 1 : 0;
    }
  }
  if (n_cells == 0) return false;
  cells_ = {cells, n_cells};
  zero_code_ = codes_.zero_code(feature);
  return true;
}

void SparseNode::expand(int32_t *codes) const {
  std::fill_n(codes, rows_.size(), zero_code_);
  for (const auto [place, code] : cells_) codes[place] = code;
}

const NodeSums &SparseNode::condense(const NodeSums &sums, int32_t *codes) {
  const size_t n_cells = cells_.size();
  const auto n_rows = static_cast<uint32_t>(std::min(n_cells + 1, rows_.size()));
  std::ranges::transform(cells_, codes, &Cell::code);
  codes[n_cells] = zero_code_;

  int32_t *amounts = amounts_.reserve((sums.targets.size() + 2) * (n_cells + 1));
  const auto condensed = [&](const Channel &channel) {
    const Channel result{amounts, 0, n_rows, channel.total};
    int32_t rest = channel.total;
    for (const Cell &cell : cells_) {
      const bool counts = cell.place - channel.begin < channel.end - channel.begin;
      rest -= *amounts++ = channel.amounts[cell.place] * static_cast<int32_t>(counts);
    }
    *amounts++ = rest;
    return result;
  };
  condensed_ = sums;
  condensed_.weight = condensed(sums.weight);
  if (sums.least_rows > 1) condensed_.rows = condensed(sums.rows);
  channels_.resize(sums.targets.size());
  std::ranges::transform(sums.targets, channels_.begin(), condensed);
  condensed_.targets = channels_;
  return condensed_;
}

}  // namespace rforest
