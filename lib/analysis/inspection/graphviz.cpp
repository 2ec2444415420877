#include "analysis/inspection/graphviz.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <limits>

namespace rforest {
namespace {

// A DOT string that shows `text` as it is. Graphviz reads both escapes and HTML entities in labels.
std::string quoted(std::string_view text) {
  constexpr int kControlPictures = 0x2400;
  std::string result = "\"";
  for (const char c : text) {
    if (c == '"' || c == '\\') {
      result += {'\\', c};
    } else if (c == '\n') {
      result += "\\n";
    } else if (c == '&') {
      result += "&amp;";
    } else if (static_cast<unsigned char>(c) < ' ') {
      result += fmt::format("&#{};", kControlPictures + c);
    } else {
      result += c;
    }
  }
  return result + '"';
}

std::string level_set(std::span<const std::string_view> levels) {
  constexpr size_t kLevelsInALine = 5;
  constexpr size_t kMostLevels = 30;
  std::string text = "{";
  for (size_t i = 0; i < std::min(levels.size(), kMostLevels); ++i) {
    if (i > 0) text += i % kLevelsInALine == 0 ? ",\n" : ", ";
    text += levels[i];
  }
  if (levels.size() > kMostLevels)
    text += fmt::format("\nand {} more", levels.size() - kMostLevels);
  return text + '}';
}

bool parts_gaps_from_values(const Split &split) {
  return split.threshold == std::numeric_limits<double>::infinity() && !split.missing_left;
}

// What is true of the rows that go left. A threshold is not rounded, which could change its side.
std::string condition(const TreeView &view, const Split &split) {
  const Schema &schema = view.forest().schema;
  const std::string name = schema.display_name(split.feature);
  if (parts_gaps_from_values(split)) return name + " is not missing";
  if (!schema.field(split.feature).has_levels()) {
    return fmt::format("{} <= {}", name, split.threshold);
  }
  return name + " in " + level_set(view.left_levels(split));
}

// Enough to tell means apart to about five digits of y's range, however far from 0 that lies.
int mean_digits(const Output &output) {
  constexpr int kMostDigits = std::numeric_limits<double>::max_digits10;
  const double size = std::max(std::abs(output.least), std::abs(output.greatest));
  int digits = 5;
  for (double range = output.greatest - output.least; range * 10 < size && digits < kMostDigits;
       range *= 10) {
    ++digits;
  }
  return digits;
}

// A line for each output: its mean, or its heaviest class with that class's share.
std::string verdicts(const Outputs &outputs, std::span<const NodeValue> values) {
  std::string text;
  for (size_t o = 0; o < outputs.size(); ++o) {
    const auto end =
        std::ranges::lower_bound(values, outputs.first_share(o + 1), {}, &NodeValue::share);
    const auto [share, value] =
        *std::ranges::max_element(values.begin(), end, {}, &NodeValue::value);
    values = {end, values.end()};
    text += '\n' + outputs.display_name(o) + " = ";
    text += outputs.has_classes()
                ? fmt::format("{} ({:.3g}%)", outputs[o].class_name(share - outputs.first_share(o)),
                              100 * value)
                : fmt::format("{:.{}g}", value, mean_digits(outputs[o]));
  }
  return text;
}

std::string node_statement(const TreeView &view, uint32_t node, const NodeStats &stats,
                           bool is_cut_off) {
  const bool is_leaf = view.tree().is_leaf(node);
  const std::string label = fmt::format(
      "{}{} row{}, impurity {:.3g}{}",
      is_leaf ? "" : condition(view, view.tree().split(node)) + '\n', stats.n_rows,
      stats.n_rows == 1 ? "" : "s", stats.impurity, verdicts(view.forest().outputs, stats.values));
  const char *style = is_cut_off ? ", style=dashed" : "";
  return fmt::format("  {} [label={}{}];\n", node, quoted(label),
                     is_leaf ? ", style=\"rounded,filled\"" : style);
}

std::string edge_statements(const Tree &tree, uint32_t node) {
  const Split split = tree.split(node);
  const auto edge = [&](uint32_t child, const char *answer, bool takes_gaps) {
    return fmt::format("  {} -> {} [label=\"{}{}\"];\n", node, child, answer,
                       takes_gaps && !parts_gaps_from_values(split) ? " or missing" : "");
  };
  return edge(tree.left(node), "yes", split.missing_left) +
         edge(tree.right(node), "no", !split.missing_left);
}

}  // namespace

std::string graphviz(const TreeView &view, size_t max_depth) {
  std::string text =
      "digraph tree {\n"
      "  graph [ordering=out];\n"
      "  node [shape=box, fontname=Helvetica, fillcolor=gray92];\n"
      "  edge [fontname=Helvetica, fontsize=11];\n";
  view.for_each_node([&](uint32_t node, const NodeStats &stats) {
    if (view.depth(node) > max_depth) return;
    const bool is_last = view.depth(node) == max_depth;
    text += node_statement(view, node, stats, is_last);
    if (!is_last && !view.tree().is_leaf(node)) text += edge_statements(view.tree(), node);
  });
  return text + "}\n";
}

}  // namespace rforest
