#include "handles.hpp"

using namespace rforest;
using namespace rforest::capi;

const Forest &rforest::capi::model_of(const rf_forest *forest) {
  if (!required(forest, "forest").model)
    fail(Fault::NotFitted, "the forest is not fitted; fit or load it first");
  return *forest->model;
}

const char *rf_version(void) { return RFOREST_VERSION; }

rf_error *rf_create(const char *task, rf_forest **out) {
  return returning(out, [&] { return Params(parse_task(required_text(task, "task"))); });
}

void rf_free(rf_forest *forest) { delete forest; }

const char *rf_task(const rf_forest *forest) {
  return forest != nullptr ? task_name(forest->params.task) : nullptr;
}

size_t rf_n_trees(const rf_forest *forest) {
  return forest != nullptr && forest->model ? forest->model->trees.size() : 0;
}

rf_error *rf_features(const rf_forest *forest, rf_table **out) {
  return returning(out, [&] { return Table::of_rows(model_of(forest).schema.fields(), {}); });
}

rf_error *rf_outputs(const rf_forest *forest, rf_table **out) {
  return returning(out, [&] { return Table::of_rows(model_of(forest).outputs.fields(), {}); });
}

rf_error *rf_classes(const rf_forest *forest, size_t output, rf_table **out) {
  return returning(out, [&] {
    const Output &classes = model_of(forest).outputs.with_classes(output);
    return Table{classes.n_classes(), {classes.class_column()}};
  });
}
