#include "analysis/inspection/node_table.hpp"

#include <nlohmann/json.hpp>

#include "analysis/inspection/feature_names.hpp"
#include "runtime/limits.hpp"

namespace rforest {
namespace {

// A column of ids has a long list at each of many nodes.
constexpr Limit kLevelListLimit{size_t{1} << 30, "bytes in one tree's lists of levels"};

template <class Cell>
std::vector<double> for_nodes(const Tree &tree, const Cell &cell) {
  std::vector<double> cells(tree.n_nodes());
  for (uint32_t node = 0; node < cells.size(); ++node) cells[node] = cell(node);
  return cells;
}

template <class Cell>
std::vector<double> for_splits(const Tree &tree, const Cell &cell) {
  return for_nodes(tree, [&](uint32_t node) {
    return tree.is_leaf(node) ? kMissing : static_cast<double>(cell(node));
  });
}

bool splits_levels(const TreeView &view, uint32_t node) {
  return view.forest().schema.field(view.tree().feature(node)).has_levels();
}

// No JSON array is built, since nlohmann's allocate as they are destroyed.
std::string json_array(std::span<const std::string_view> texts) {
  std::string array = "[";
  for (const std::string_view text : texts) {
    if (array.size() > 1) array += ',';
    array += nlohmann::json(text).dump();
  }
  return array + ']';
}

void add_left_levels(Table &table, const TreeView &view) {
  const Tree &tree = view.tree();
  const auto for_each_list = [&](const auto &action) {
    for (uint32_t node = 0; node < tree.n_nodes(); ++node) {
      if (!tree.is_leaf(node) && splits_levels(view, node))
        action(view.left_levels(tree.split(node)));
    }
  };
  size_t n_bytes = 0;
  for_each_list([&](const auto &levels) {
    for (const std::string_view level : levels) n_bytes += level.size() + 3;  // quotes and a comma
    kLevelListLimit.check(n_bytes);
  });
  std::vector<std::string> lists;
  for_each_list([&](const auto &levels) { lists.push_back(json_array(levels)); });
  const Column texts = Column::of_texts("left_levels", lists);
  size_t next = 0;
  table.add(texts.field(), for_splits(tree, [&](uint32_t node) {
              return splits_levels(view, node) ? texts.at(next++) : kMissing;
            }));
}

void add_splits(Table &table, const TreeView &view) {
  const Tree &tree = view.tree();
  const Column names = feature_names(view.forest().schema);
  const auto add = [&](const Field &field, const auto &cell) {
    table.add(field, for_splits(tree, cell));
  };
  add({"left"}, [&](uint32_t node) { return tree.left(node); });
  add({"right"}, [&](uint32_t node) { return tree.right(node); });
  add(names.field(), [&](uint32_t node) { return names.at(tree.feature(node)); });
  add({"threshold"}, [&](uint32_t node) {
    return splits_levels(view, node) ? kMissing : tree.split(node).threshold;
  });
  add_left_levels(table, view);
  add({"missing_left"}, [&](uint32_t node) { return tree.split(node).missing_left; });
}

void add_stats(Table &table, const TreeView &view) {
  const std::vector<Field> shares = view.forest().outputs.share_fields();
  std::vector<double> n_rows(table.n_rows);
  std::vector<double> weights(table.n_rows);
  std::vector<double> impurities(table.n_rows);
  std::vector values(shares.size(), std::vector<double>(table.n_rows));
  view.for_each_node([&](uint32_t node, const NodeStats &stats) {
    n_rows[node] = stats.n_rows;
    weights[node] = stats.weight;
    impurities[node] = stats.impurity;
    for (const auto &[share, value] : stats.values) values[share][node] = value;
  });
  table.add({"n_rows"}, std::move(n_rows));
  table.add({"weight"}, std::move(weights));
  table.add({"impurity"}, std::move(impurities));
  for (size_t i = 0; i < shares.size(); ++i) {
    table.add({"value:" + shares[i].name}, std::move(values[i]));
  }
}

}  // namespace

Table node_table(const TreeView &view) {
  check_result_size(view.tree().n_nodes(), view.forest().outputs.n_shares(), "grow smaller trees");
  Table table{view.tree().n_nodes()};
  table.add({"node"}, for_nodes(view.tree(), [](uint32_t node) { return node; }));
  table.add({"depth"}, for_nodes(view.tree(), [&](uint32_t node) { return view.depth(node); }));
  add_splits(table, view);
  add_stats(table, view);
  return table;
}

}  // namespace rforest
