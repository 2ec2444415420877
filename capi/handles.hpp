// What the opaque handles hold, and the few steps that every entry point takes.
#pragma once

#include <rforest.h>

#include <atomic>
#include <forward_list>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "model/forest.hpp"
#include "predict/ballot.hpp"
#include "runtime/error.hpp"
#include "runtime/float_mode.hpp"

struct rf_error {
  int32_t code;
  std::string message;
};

struct rf_call {
  std::map<std::string, std::string> overrides;
  rf_progress progress = nullptr;
  void *progress_context = nullptr;
  std::atomic<bool> cancelled{false};
  std::vector<std::string> warnings;
};

struct rf_table {
  rforest::Table table;
};

struct rf_bytes {
  std::string bytes;
};

struct rf_forest {
  rforest::Params params;  // for the next fit, and those that take effect at once
  std::unique_ptr<rforest::Forest> model = nullptr;
  std::optional<rforest::Ballot> ballot = {};  // of the model, under `params`
};

namespace rforest::capi {

// The exception being handled, as an error.
rf_error *current_error() noexcept;

// Runs an entry point's body. No exception crosses the ABI.
template <class Body>
rf_error *guarded(const Body &body) noexcept {
  try {
    const DefaultFloatMode float_mode;
    body();
    return nullptr;
  } catch (...) {
    return current_error();
  }
}

template <class T>
T &required(T *argument, const char *name) {
  if (argument == nullptr) reject("{} is NULL", name);
  return *argument;
}

inline const char *required_text(const char *text, const char *name) {
  return &required(text, name);
}

// The same, for an entry point that gives out a new handle holding what `make` returns.
template <class Handle, class Make>
rf_error *returning(Handle **out, const Make &make) noexcept {
  return guarded([&] {
    required(out, "out") = nullptr;
    *out = new Handle{make()};
  });
}

inline const Table &table_of(const rf_table *table, const char *name) {
  return required(table, name).table;
}
inline const Table *optional_table(const rf_table *table) {
  return table != nullptr ? &table->table : nullptr;
}

inline bool is_row_major(int32_t layout) {
  if (layout != RF_ROW_MAJOR && layout != RF_COLUMN_MAJOR) {
    reject("layout is {}, but must be RF_ROW_MAJOR or RF_COLUMN_MAJOR", layout);
  }
  return layout == RF_ROW_MAJOR;
}

// Throws unless the forest is fitted.
const Forest &model_of(const rf_forest *forest);

// A forest and an optional rf_call, joined for the length of one entry point.
class Request {
 public:
  Request(const rf_forest *forest, rf_call *call);

  // The forest's, with the call's overrides.
  const Params &params() const { return params_; }
  Call &call() { return call_; }

  // These throw unless the forest is fitted.
  const Forest &model() const { return model_of(forest_); }
  Ballot ballot() const { return {model(), params_}; }
  // x in the model's terms, for as long as the request lasts.
  const Table &matched(const rf_table *x, const char *name = "x");

 private:
  const rf_forest *forest_;
  Params params_;
  Call call_;
  std::forward_list<Table> matched_;
};

// An entry point that computes a table with `make(request)`.
template <class Make>
rf_error *answering(const rf_forest *forest, rf_call *call, rf_table **out,
                    const Make &make) noexcept {
  return returning(out, [&] {
    Request request(forest, call);
    return make(request);
  });
}

}  // namespace rforest::capi
