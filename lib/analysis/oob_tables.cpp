#include "analysis/oob_tables.hpp"

#include <numeric>

#include "predict/figures.hpp"

namespace rforest {

Table oob_figures(const Forest &forest) {
  std::vector<Figures> figures;
  for (const auto &output : forest.out_of_bag_results().outputs) figures.push_back(output.figures);
  return figures_table(figures, forest.outputs.has_classes());
}

Table oob_confusion(const Forest &forest, size_t output) {
  const Output &classes = forest.outputs.with_classes(output);
  const auto &confusion = forest.out_of_bag_results().outputs[output].confusion;
  const size_t n_classes = classes.n_classes();

  std::vector<std::vector<double>> columns(n_classes, std::vector<double>(n_classes));
  for (const auto &[actual, predicted, weight] : confusion) columns[predicted][actual] = weight;
  std::vector<double> errors(n_classes, kMissing);
  for (const auto &[actual, error] : class_errors(confusion)) errors[actual] = error;

  Table table{n_classes};
  table.add(classes.field.named("class"), classes.class_column().values(n_classes));
  for (size_t k = 0; k < n_classes; ++k) table.add({classes.class_name(k)}, std::move(columns[k]));
  table.add({"class_error"}, std::move(errors));
  return table;
}

Table oob_curve(const Forest &forest) {
  const auto &outputs = forest.out_of_bag_results().outputs;
  Table table{forest.trees.size()};
  std::vector<double> n_trees(table.n_rows);
  std::iota(n_trees.begin(), n_trees.end(), 1);
  table.add({"n_trees"}, std::move(n_trees));
  for (size_t o = 0; o < outputs.size(); ++o) {
    table.add({outputs.size() == 1 ? "error" : "error:" + forest.outputs.display_name(o)},
              outputs[o].curve);
  }
  return table;
}

}  // namespace rforest
