#include "handles.hpp"
#include "train/extend.hpp"
#include "train/fit.hpp"

using namespace rforest;
using namespace rforest::capi;

namespace {

rf_error *fit_trees(rf_forest *forest, const rf_table *x, const rf_table *y,
                    std::optional<TreeRange> range, rf_call *call) {
  return guarded([&] {
    Request request(forest, call);
    auto model = std::make_unique<Forest>(
        fit(request.params(), table_of(x, "x"), optional_table(y), request.call(), range));
    forest->ballot = Ballot(*model, forest->params);
    forest->model = std::move(model);
  });
}

Forest &model_to_change(rf_forest *forest) {
  model_of(forest);
  return *forest->model;
}

}  // namespace

rf_error *rf_fit(rf_forest *forest, const rf_table *x, const rf_table *y, rf_call *call) {
  return fit_trees(forest, x, y, std::nullopt, call);
}

rf_error *rf_fit_range(rf_forest *forest, const rf_table *x, const rf_table *y, size_t first_tree,
                       size_t n_trees, rf_call *call) {
  return fit_trees(forest, x, y, TreeRange{first_tree, n_trees}, call);
}

rf_error *rf_grow(rf_forest *forest, const rf_table *x, const rf_table *y, size_t n_trees,
                  rf_call *call) {
  return guarded([&] {
    Request request(forest, call);
    add_trees(model_to_change(forest), request.params(), table_of(x, "x"), optional_table(y),
              n_trees, request.call());
  });
}

rf_error *rf_merge(rf_forest *into, const rf_forest *from) {
  return guarded([&] {
    Forest &model = model_to_change(&required(into, "into"));
    merge(model, into->params, model_of(&required(from, "from")));
  });
}

rf_error *rf_compute_oob(rf_forest *forest, const rf_table *x, const rf_table *y, rf_call *call) {
  return guarded([&] {
    Request request(forest, call);
    recompute_out_of_bag(model_to_change(forest), request.params(), table_of(x, "x"),
                         optional_table(y), request.call());
  });
}
