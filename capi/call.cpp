#include "handles.hpp"
#include "params/param_table.hpp"

using namespace rforest;
using namespace rforest::capi;

namespace rforest::capi {
namespace {

Params params_for(const rf_forest *forest, rf_call *call) {
  if (call != nullptr) call->warnings.clear();
  Params params = required(forest, "forest").params;
  if (call == nullptr) return params;
  for (const auto &[name, value] : call->overrides) set_param(params, name, value);
  return params;
}

Call::Options options_for(const Params &params, rf_call *call) {
  Call::Options options{params.n_jobs, params.verbose, nullptr};
  if (call == nullptr) return options;
  options.cancelled = &call->cancelled;
  options.warnings = &call->warnings;
  if (call->progress != nullptr) {
    options.progress = [call](const char *stage, double done) {
      return call->progress(call->progress_context, stage, done) == 0;
    };
  }
  return options;
}

}  // namespace

Request::Request(const rf_forest *forest, rf_call *call)
    : forest_(forest), params_(params_for(forest, call)), call_(options_for(params_, call)) {
  call_.poll();
}

const Table &Request::matched(const rf_table *x, const char *name) {
  const Schema &schema = model().schema;
  const Table &table = table_of(x, name);
  if (schema.is_matched(table)) return table;
  return matched_.emplace_front(schema.match(table, params_.unseen_levels, call_));
}

}  // namespace rforest::capi

rf_error *rf_call_create(rf_call **out) {
  return guarded([&] {
    required(out, "out") = nullptr;
    *out = new rf_call;
  });
}

rf_error *rf_call_set(rf_call *call, const char *name, const char *value) {
  return guarded([&] {
    auto &overrides = required(call, "call").overrides;
    if (find_param(required_text(name, "name")).scope == Scope::Fit) {
      reject("{} belongs to the fit, so a call cannot override it; set it on the forest", name);
    }
    Params trial(Task::Classification);
    set_param(trial, name, required_text(value, "value"));
    overrides.insert_or_assign(name, value);
  });
}

rf_error *rf_call_set_progress(rf_call *call, rf_progress callback, void *context) {
  return guarded([&] {
    required(call, "call").progress = callback;
    call->progress_context = context;
  });
}

void rf_call_cancel(rf_call *call) {
  if (call != nullptr) call->cancelled = true;
}

const char *rf_call_warning(const rf_call *call, size_t index) {
  return call != nullptr && index < call->warnings.size() ? call->warnings[index].c_str() : nullptr;
}

void rf_call_free(rf_call *call) { delete call; }
