#include "support/api.hpp"

#include <algorithm>
#include <cmath>

namespace rforest::test {
namespace {

void add_as_sparse(rf_table *table, const Series &column) {
  std::vector<int32_t> rows;
  Numbers values;
  for (size_t row = 0; row < column.values.size(); ++row) {
    if (column[row] == 0) continue;
    rows.push_back(static_cast<int32_t>(row));
    values.push_back(column[row]);
  }
  const char *name = column.name.c_str();
  const std::vector<int64_t> starts{0, std::ssize(rows)};
  must(rf_table_add_sparse(table, &name, 1, RF_FLOAT64, RF_COLUMN_MAJOR, starts.data(), rows.data(),
                           values.data()));
}

}  // namespace

void must(rf_error *error) {
  const ErrorHandle owner(error);
  if (error != nullptr) throw Failure(rf_error_code(error), rf_error_message(error));
}

TableHandle empty_table(size_t n_rows) {
  rf_table *table = nullptr;
  must(rf_table_create(n_rows, &table));
  return TableHandle(table);
}

Lent::Lent(const Frame &frame) {
  if (frame.columns.empty()) return;
  table_ = empty_table(frame.n_rows());
  for (const Series &column : frame.columns) {
    if (column.values.size() != frame.n_rows()) throw std::length_error("columns differ in length");
    if (column.sparse) {
      add_as_sparse(table_, column);
      continue;
    }
    if (column.kind == RF_NUMERIC) {
      must(rf_table_add_numeric(table_, column.name.c_str(), RF_FLOAT64, column.values.data()));
      continue;
    }
    auto &codes = codes_.emplace_back();
    for (const double code : column.values) {
      codes.push_back(std::isnan(code) ? -1 : static_cast<int32_t>(code));
    }
    std::vector<const char *> levels;
    for (const std::string &level : column.levels) levels.push_back(level.c_str());
    const auto add = column.kind == RF_ORDERED ? rf_table_add_ordered : rf_table_add_categorical;
    must(add(table_, column.name.c_str(), codes.data(), levels.data(), levels.size()));
  }
  if (!frame.weights.empty()) must(rf_table_set_weights(table_, frame.weights.data()));
  if (!frame.groups.empty()) must(rf_table_set_groups(table_, frame.groups.data()));
}

Frame copy_of(const rf_table *table) {
  Frame frame;
  for (size_t j = 0; j < rf_table_n_columns(table); ++j) {
    Series column{rf_table_column_name(table, j), Numbers(rf_table_n_rows(table)),
                  rf_table_column_kind(table, j)};
    must(rf_table_copy_column(table, j, column.values.data(), column.values.size()));
    for (size_t level = 0; level < rf_table_n_levels(table, j); ++level) {
      column.levels.emplace_back(rf_table_level(table, j, level));
    }
    frame.columns.push_back(std::move(column));
  }
  return frame;
}

std::string copy_of(const rf_bytes *bytes) { return {rf_bytes_data(bytes), rf_bytes_size(bytes)}; }

Settings with(Settings settings, const Settings &more) {
  settings.insert(settings.end(), more.begin(), more.end());
  return settings;
}

void configure(rf_forest *forest, const Settings &settings) {
  for (const auto &[name, value] : settings) {
    must(rf_set_param(forest, name.c_str(), value.c_str()));
  }
}

Model unfitted(const std::string &task, const Settings &settings) {
  rf_forest *forest = nullptr;
  must(rf_create(task.c_str(), &forest));
  Model model(forest);
  configure(model, with({{"random_state", "1"}}, settings));
  return model;
}

Model fitted(const std::string &task, const Frame &x, const Frame &y, const Settings &settings,
             rf_call *call) {
  Model model = unfitted(task, settings);
  run(rf_fit, model, x, y, call);
  return model;
}

std::string bytes_of(const rf_forest *forest) { return ask_bytes(rf_save_bytes, forest); }

Model from_bytes(const std::string &bytes) {
  rf_forest *forest = nullptr;
  must(rf_load_bytes(bytes.data(), bytes.size(), &forest));
  return Model(forest);
}

Model load(const std::string &path) {
  rf_forest *forest = nullptr;
  must(rf_load(path.c_str(), &forest));
  return Model(forest);
}

std::string param_of(const rf_forest *forest, const std::string &name, const std::string &column) {
  const Frame params = ask(rf_get_params, forest);
  const Texts names = params["name"].texts();
  return params[column].text(static_cast<size_t>(std::ranges::find(names, name) - names.begin()));
}

CallHandle new_call(const Settings &overrides) {
  rf_call *call = nullptr;
  must(rf_call_create(&call));
  CallHandle handle(call);
  for (const auto &[name, value] : overrides) must(rf_call_set(call, name.c_str(), value.c_str()));
  return handle;
}

Texts warnings_of(const rf_call *call) {
  Texts warnings;
  while (const char *warning = rf_call_warning(call, warnings.size())) {
    warnings.emplace_back(warning);
  }
  return warnings;
}

}  // namespace rforest::test
