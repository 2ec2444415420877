#include "analysis/imputation/own_terms.hpp"

#include <algorithm>
#include <cmath>

#include "data/match.hpp"
#include "runtime/error.hpp"

namespace rforest {
namespace {

// For each known level, the index of the own level that stands for it, or NaN.
std::vector<double> own_codes(std::span<const std::string> own,
                              std::span<const std::string> known) {
  const LabelIndex index(known);
  std::vector<double> codes(known.size(), kMissing);
  for (size_t i = 0; i < own.size(); ++i) {
    const auto level = index.find(own[i]);
    if (level && (std::isnan(codes[*level]) || own[i] == known[*level])) {
      codes[*level] = static_cast<double>(i);
    }
  }
  return codes;
}

// The own levels, and those of `known` that are `needed` but not among them. These come last or,
// if the levels are ordered, before the own level that follows them in `known`.
Levels merged_levels(const Field &own, const Field &known, const std::vector<bool> &needed) {
  const std::vector<double> codes = own_codes(own.levels(), known.levels());
  const size_t n_own = own.levels().size();
  std::vector<std::vector<size_t>> added_before(n_own + 1);
  for (size_t level = codes.size(), next = n_own; level-- > 0;) {
    if (std::isnan(codes[level])) {
      if (needed[level]) added_before[next].push_back(level);
    } else if (own.kind == Kind::Ordered) {
      next = static_cast<size_t>(codes[level]);
    }
  }
  Levels merged;
  for (size_t i = 0; i <= n_own; ++i) {
    std::ranges::reverse(added_before[i]);
    for (const size_t level : added_before[i]) merged.push_back(known.levels()[level]);
    if (i < n_own) merged.push_back(own.levels()[i]);
  }
  return merged;
}

Column with_levels(const Field &own, std::vector<double> cells, const Field &known,
                   std::span<const double> fills) {
  std::vector<bool> needed(known.levels().size());
  for (size_t row = 0; row < cells.size(); ++row) {
    if (std::isnan(cells[row])) needed[static_cast<size_t>(fills[row])] = true;
  }
  const auto levels = std::make_shared<const Levels>(merged_levels(own, known, needed));
  const std::vector<double> code_of_known = own_codes(*levels, known.levels());
  std::vector<double> code_of_own;
  for (size_t i = 0; code_of_own.size() < own.levels().size(); ++i) {
    if ((*levels)[i] == own.levels()[code_of_own.size()]) {
      code_of_own.push_back(static_cast<double>(i));
    }
  }
  for (size_t row = 0; row < cells.size(); ++row) {
    cells[row] = std::isnan(cells[row]) ? code_of_known[static_cast<size_t>(fills[row])]
                                        : code_of_own[static_cast<size_t>(cells[row])];
  }
  return {{own.name, own.kind, levels}, std::move(cells)};
}

Column with_fills(const Column &own, const Field &known, std::vector<double> fills) {
  if (own.field().has_levels() != known.has_levels()) {
    return {known.named(own.field().name), std::move(fills)};
  }
  if (known.has_levels()) return with_levels(own.field(), own.values(fills.size()), known, fills);
  if (own.holds_integers()) {
    for (double &cell : fills) cell = std::nearbyint(cell) + 0.0;  // no -0
  }
  return {own.field(), std::move(fills)};
}

}  // namespace

Table in_own_terms(const Table &x, const Schema &schema, const Table &filled, Call &call) {
  const auto wanted = [&](size_t j) -> const Field & { return schema.field(j); };
  const std::vector<size_t> positions = locate_columns(schema.size(), wanted, x, "x");
  std::vector<const Column *> sources(x.columns.size());
  for (size_t j = 0; j < schema.size(); ++j) sources[positions[j]] = &filled.columns[j];

  Table result{x.n_rows};
  for (size_t j = 0; j < x.columns.size(); ++j) {
    call.poll();
    const Column &own = x.columns[j];
    if (sources[j] != nullptr) {
      std::vector<double> fills(x.n_rows);
      sources[j]->read(filled.n_rows - x.n_rows, x.n_rows, fills.data());
      result.columns.push_back(with_fills(own, sources[j]->field(), std::move(fills)));
      continue;
    }
    std::vector<double> cells = own.values(x.n_rows);
    if (std::ranges::any_of(cells, [](double cell) { return std::isnan(cell); })) {
      call.warn(fmt::format("{} is not in the reference, so it keeps its gaps",
                            describe(own.field(), j)));
    }
    result.add(own.field(), std::move(cells));
  }
  return result;
}

}  // namespace rforest
