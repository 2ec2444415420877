#include "analysis/uncertainty/conformal.hpp"

#include <cmath>

#include "analysis/uncertainty/output_fields.hpp"
#include "data/tiles.hpp"
#include "predict/conformity.hpp"
#include "predict/predict.hpp"
#include "runtime/error.hpp"

namespace rforest {
namespace {

// The risk of a miss is shared evenly among `n_tails`.
double bound_for(const Tail &tail, double coverage, int n_tails) {
  if (!(coverage > 0 && coverage < 1)) {
    reject("coverage is {}, but must be above 0 and below 1, such as 0.9", coverage);
  }
  const double risk = (1 - coverage) / n_tails;
  if (const auto bound = tail.bound(risk)) return *bound;
  reject(
      "a coverage of {} needs {:.0f} out-of-bag rows or groups, but the model was calibrated on "
      "{:.0f}; ask for less or fit on more rows",
      coverage, std::ceil(1 / risk - 1 - 1e-6), std::floor(tail.n_rows));
}

}  // namespace

Table predict_interval(const Forest &forest, const Table &x, double coverage, Call &call) {
  const Outputs &outputs = forest.outputs;
  if (outputs.has_classes()) reject("intervals need a regression forest; ask for class sets");
  struct Reach {
    double least_scale;
    double down;
    double up;
  };
  std::vector<Reach> reaches;
  for (const auto &output : forest.out_of_bag_results().outputs) {
    const auto &[high, low, least_scale] = output.calibration;
    reaches.push_back({least_scale, bound_for(low, coverage, 2), bound_for(high, coverage, 2)});
  }

  const Ballot ballot(forest, forest.params);
  std::vector<double> cells(x.n_rows * 2 * outputs.size());
  for_each_block(forest, x, call, "predicting", [&](const KeyBlock &block, size_t first, size_t) {
    std::vector<double> tallies(block.n_rows() * ballot.tally_size());
    Spreads spreads(forest, block.n_rows());
    walk_block(forest.trees, block, [&](const Arrivals &arrivals) {
      if (arrivals.rows.size() == kWalkSize) call.poll();
      ballot.count(arrivals, tallies.data());
      spreads.count(arrivals, 0);
    });
    double *cell = &cells[first * 2 * outputs.size()];
    for (size_t row = 0; row < block.n_rows(); ++row) {
      for (size_t o = 0; o < outputs.size(); ++o) {
        const double centre = ballot.verdict(&tallies[row * ballot.tally_size()], o);
        const double scale = reaches[o].least_scale + spreads.at(row, o);
        *cell++ = centre - reaches[o].down * scale;
        *cell++ = centre + reaches[o].up * scale;
      }
    }
  });
  const std::vector<std::string> names{"lower", "upper"};
  return Table::of_rows(fields_by_output(outputs, names), std::move(cells));
}

Table predict_set(const Forest &forest, const Table &x, double coverage, Call &call) {
  const Outputs &outputs = forest.outputs;
  if (!outputs.has_classes()) reject("a regression forest has no class sets; ask for intervals");
  const OutOfBag &out_of_bag = forest.out_of_bag_results();
  std::vector<double> bounds;  // by share
  for (size_t o = 0; o < outputs.size(); ++o) {
    bounds.resize(outputs.first_share(o + 1),
                  bound_for(out_of_bag.outputs[o].calibration.high, coverage, 1));
  }

  Params as_calibrated(forest.params.task);
  as_calibrated.voting = out_of_bag.voting;
  Table table = predict(Ballot(forest, as_calibrated), Answer::Probabilities, x, call);
  std::vector<double> cells(x.n_rows * bounds.size());
  copy_rows(table, cells.data());
  for (size_t first = 0; first < cells.size(); first += bounds.size()) {
    for (size_t i = 0; i < bounds.size(); ++i) {
      cells[first + i] = class_score(cells[first + i]) <= bounds[i] ? 1 : 0;
    }
  }
  return Table::of_rows(table.fields(), std::move(cells));
}

}  // namespace rforest
