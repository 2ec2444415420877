#include "train/sampler.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <unordered_map>

#include "runtime/limits.hpp"

namespace rforest {
namespace {

void scale_to_mean_one(std::vector<double> &weights) {
  const double greatest = std::ranges::max(weights);
  if (greatest == 0) reject("class_weight leaves every row with weight 0");
  double sum = 0;
  double count = 0;
  for (double &weight : weights) {
    sum += weight /= greatest;  // exactly 1 if all are equal, and no overflow
    count += weight > 0 ? 1 : 0;
  }
  // A floor keeps every node's weight far from underflow.
  for (double &weight : weights) weight = weight > 0 ? std::max(weight * (count / sum), 1e-100) : 0;
}

// λ: each row's weight times its classes', with mean 1.
std::vector<double> lambda_of(const TrainingSet &set, const ClassWeight &class_weight) {
  std::vector<double> lambda = set.weights;
  scale_to_mean_one(lambda);
  if (!class_weight.balanced && class_weight.by_class.empty()) return lambda;

  const std::vector<double> row_weights = lambda;
  const auto given = set.outputs.resolve(class_weight.by_class, "class_weight");
  for (size_t o = 0; o < set.outputs.size(); ++o) {
    const auto class_of = [&](uint32_t row) { return static_cast<size_t>(set.y[o][row]); };
    std::vector<double> totals(set.outputs[o].n_classes());
    for (const uint32_t row : set.present) totals[class_of(row)] += row_weights[row];
    std::vector<double> factors(totals.size());
    for (size_t k = 0; k < totals.size(); ++k) {
      if (totals[k] == 0) continue;
      factors[k] =
          class_weight.balanced ? 1 / totals[k] : given[set.outputs.first_share(o) + k].value_or(1);
    }
    int exponent = 0;  // taken out exactly, so that no product overflows
    std::frexp(std::ranges::max(factors), &exponent);
    for (double &factor : factors) factor = std::ldexp(factor, -exponent);
    for (const uint32_t row : set.present) lambda[row] *= factors[class_of(row)];
    scale_to_mean_one(lambda);
  }
  return lambda;
}

}  // namespace

Sampler::Sampler(const TrainingSet &set, const Params &params, Call &call)
    : bootstrap_(params.bootstrap), n_table_rows_(set.n_rows()) {
  const bool by_class =
      params.sampling != Sampling::Uniform || !params.max_samples.by_class.empty();
  if (by_class && set.outputs.size() > 1) {
    reject("drawing by class needs one output, but y has {}; use class_weight", set.outputs.size());
  }
  is_balanced_ = params.sampling == Sampling::Balanced && params.max_samples.by_class.empty();
  make_strata(set, lambda_of(set, params.class_weight), by_class);
  plan_draws(set, params, call);
  warn_of_odd_bags(set, params, call);
}

// A bootstrap draws a unit in proportion to min(λ, 1), and the draw carries the rest of its weight.
void Sampler::make_strata(const TrainingSet &set, std::span<const double> lambda, bool by_class) {
  std::vector<uint32_t> rows;
  std::ranges::copy_if(set.present, std::back_inserter(rows),
                       [&](uint32_t row) { return lambda[row] > 0; });
  n_drawable_ = rows.size();
  if (!set.groups.empty()) {
    unit_of_row_.resize(n_table_rows_);
    std::iota(unit_of_row_.begin(), unit_of_row_.end(), 0);
    std::unordered_map<int32_t, uint32_t> first_rows;
    for (const uint32_t row : rows) {
      unit_of_row_[row] = first_rows.emplace(set.groups[row], row).first->second;
    }
  }
  const auto unit_of = [&](uint32_t row) { return unit_of_row_.empty() ? row : unit_of_row_[row]; };
  const auto label_of = [&](uint32_t row) {
    return by_class ? static_cast<size_t>(set.y[0][row]) : 0;
  };

  // Strata are in order of appearance, so that the order of y's levels changes no bag.
  std::vector<size_t> stratum_of(by_class ? set.outputs.n_shares() : 1, SIZE_MAX);
  std::vector<double> masses(n_table_rows_);
  std::vector<uint32_t> sizes(n_table_rows_);
  for (const uint32_t row : rows) {
    const uint32_t unit = unit_of(row);
    const size_t label = label_of(row);
    if (label != label_of(unit)) {
      reject(
          "group {} has rows of more than one class, so it cannot be drawn by class; use "
          "class_weight",
          set.groups[row]);
    }
    if (stratum_of[label] == SIZE_MAX) {
      stratum_of[label] = strata_.size();
      strata_.emplace_back().label = label;
    }
    Stratum &stratum = strata_[stratum_of[label]];
    if (unit == row) stratum.units.push_back(unit);
    ++stratum.n_rows;
    stratum.weight += lambda[row];
    masses[unit] += lambda[row];
    ++sizes[unit];
  }

  for (Stratum &stratum : strata_) {
    // Under balanced sampling, a light class must not set the count for the others.
    const double usual = is_balanced_ ? stratum.weight / stratum.n_rows : 1;
    std::vector<double> unit_masses;
    for (const uint32_t unit : stratum.units) {
      masses[unit] = bootstrap_ ? std::min(masses[unit] / sizes[unit] / usual, 1.0) : 1;
      stratum.mass += unit_masses.emplace_back(masses[unit]);
    }
    stratum.chances = AliasTable(unit_masses);
  }

  if (std::ranges::any_of(rows,
                          [&](uint32_t row) { return lambda[row] != masses[unit_of(row)]; })) {
    draw_weights_.resize(n_table_rows_);
    for (const uint32_t row : rows) draw_weights_[row] = lambda[row] / masses[unit_of(row)];
  }
}

// A stray class has a few units, and far fewer rows than the next class. It takes no part in
// setting the count, though at least two classes always do.
double Sampler::rarest_class_rows(const Output &output, Call &call) const {
  constexpr size_t kFewUnits = 10;
  constexpr double kFarFewer = 5;

  std::vector<const Stratum *> by_size;
  for (const Stratum &stratum : strata_) by_size.push_back(&stratum);
  std::ranges::stable_sort(by_size, {}, &Stratum::n_rows);
  size_t n_stray = 0;
  for (size_t i = 0; i + 2 < by_size.size() && by_size[i]->units.size() < kFewUnits; ++i) {
    if (by_size[i]->n_rows * kFarFewer <= by_size[i + 1]->n_rows) n_stray = i + 1;
  }
  for (const Stratum *stray : std::span(by_size).first(n_stray)) {
    const size_t count = stray->units.size();
    call.warn(
        fmt::format("class \"{}\" has only {} {}{}, so balanced sampling does not match the other "
                    "classes to it",
                    output.class_name(stray->label), count, unit_of_row_.empty() ? "row" : "group",
                    count == 1 ? "" : "s"));
  }
  return std::ranges::min(std::span(by_size).subspan(n_stray), {}, &Stratum::usual_rows)
      ->usual_rows();
}

void Sampler::plan_draws(const TrainingSet &set, const Params &params, Call &call) {
  const auto &[amount, by_class] = params.max_samples;
  const auto n_rows = static_cast<double>(n_drawable_);
  if (amount.of(n_rows) > n_rows)
    reject("max_samples is {}, but x has {} rows", amount.value, n_rows);
  const auto given = set.outputs.resolve(by_class, "max_samples");
  const double most = is_balanced_ ? rarest_class_rows(set.outputs[0], call) : HUGE_VAL;
  const auto usual_draws = [&](const Stratum &s) { return std::min(s.mass, most / s.unit_rows()); };
  double usual_rows = 0;
  for (const Stratum &stratum : strata_) usual_rows += usual_draws(stratum) * stratum.unit_rows();

  size_t total_draws = 0;
  for (Stratum &stratum : strata_) {
    double n_draws = usual_draws(stratum) * (amount.of(usual_rows) / usual_rows);
    if (!by_class.empty()) {
      const std::string name = set.outputs[0].class_name(stratum.label);
      const auto &number = given[stratum.label];
      if (!number)
        reject("max_samples needs a value for every class, but has none for \"{}\"", name);
      if (*number > n_rows)
        reject("max_samples is {} for class \"{}\", but x has {} rows", *number, name, n_rows);
      n_draws = MaxSamples::amount_of(*number).of(stratum.usual_rows()) / stratum.unit_rows();
    }
    stratum.n_draws = std::max<size_t>(1, std::llround(n_draws));
    kRowLimit.check(total_draws += stratum.n_draws);
    if (!bootstrap_ && stratum.n_draws > stratum.units.size()) {
      reject("max_samples asks for {} of class \"{}\", which has {}, without bootstrap",
             stratum.n_draws, set.outputs[0].class_name(stratum.label), stratum.units.size());
    }
  }
}

void Sampler::warn_of_odd_bags(const TrainingSet &set, const Params &params, Call &call) const {
  const auto is_always_drawn = [&](const Stratum &stratum) {
    return stratum.units.size() == stratum.n_draws;
  };
  double usual_rows = 0;
  for (const Stratum &stratum : strata_) {
    usual_rows += stratum.usual_rows();
    if (bootstrap_ || !params.oob_score || !is_always_drawn(stratum) ||
        std::ranges::all_of(strata_, is_always_drawn))
      continue;
    call.warn(fmt::format(
        "every bag has all of class \"{}\", so the out-of-bag figures leave it out; use "
        "bootstrap=true or a lower max_samples",
        set.outputs[0].class_name(stratum.label)));
  }
  if (100 * usual_rows < static_cast<double>(n_drawable_)) {
    call.warn(fmt::format(
        "the weights are so uneven that a full bag draws only {:.0f} of {} rows; cap the greatest",
        usual_rows, n_drawable_));
  }
}

void Sampler::draw(uint64_t tree_seed, Bag &bag) const {
  bag.assign(n_table_rows_, 0);
  Random random(stream_seed(tree_seed, Stream::Bag));
  for (const Stratum &stratum : strata_) {
    const std::span units(stratum.units);
    if (!bootstrap_) {
      // Floyd's sample without replacement.
      for (size_t last = units.size() - stratum.n_draws; last < units.size(); ++last) {
        const uint32_t unit = units[random.below(last + 1)];
        bag[bag[unit] == 0 ? unit : units[last]] = 1;
      }
      continue;
    }
    const bool all_rows = units.size() == n_table_rows_;
    for (size_t i = 0; i < stratum.n_draws; ++i) {
      const size_t index = stratum.chances.draw(random);
      ++bag[all_rows ? index : units[index]];
    }
  }
  for (size_t row = 0; row < unit_of_row_.size(); ++row) bag[row] = bag[unit_of_row_[row]];
}

}  // namespace rforest
