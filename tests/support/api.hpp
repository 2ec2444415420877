// The C API with owners for its handles, Frames for its tables and exceptions for its errors:
//   const Model model = fitted("regression", x, y, {{"n_estimators", "10"}});
//   const Frame predicted = ask(rf_predict, model, x, nullptr);
#pragma once

#include <rforest.h>

#include <memory>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "support/frame.hpp"

namespace rforest::test {

struct Failure : std::runtime_error {
  Failure(int32_t error_code, const char *message) : runtime_error(message), code(error_code) {}
  int32_t code;
};

// Frees the error and throws it as a Failure.
void must(rf_error *error);

template <class T, void (*Free)(T *)>
class Owner {
 public:
  explicit Owner(T *handle = nullptr) : handle_(handle, Free) {}
  operator T *() const { return handle_.get(); }

 private:
  std::unique_ptr<T, void (*)(T *)> handle_;
};

using Model = Owner<rf_forest, rf_free>;
using CallHandle = Owner<rf_call, rf_call_free>;
using TableHandle = Owner<rf_table, rf_table_free>;
using ErrorHandle = Owner<rf_error, rf_error_free>;
using BytesHandle = Owner<rf_bytes, rf_bytes_free>;

TableHandle empty_table(size_t n_rows);

// An rf_table that borrows from a Frame. A Frame without columns becomes NULL.
class Lent {
 public:
  explicit Lent(const Frame &frame);
  operator const rf_table *() const { return table_; }

 private:
  std::vector<std::vector<int32_t>> codes_;
  TableHandle table_;
};

Frame copy_of(const rf_table *table);
std::string copy_of(const rf_bytes *bytes);

inline Lent as_argument(const Frame &frame) { return Lent(frame); }
template <class T>
const T &as_argument(const T &argument) {
  return argument;
}

// Calls a function of the C API, which may be given Frames for tables.
template <class Function, class... Args>
void run(Function function, const Args &...args) {
  must(function(as_argument(args)...));
}

// The same, for a function whose last argument receives a table.
template <class Function, class... Args>
Frame ask(Function function, const Args &...args) {
  rf_table *out = nullptr;
  run(function, args..., &out);
  return copy_of(TableHandle(out));
}

// The same, for one that gives bytes.
template <class Function, class... Args>
std::string ask_bytes(Function function, const Args &...args) {
  rf_bytes *out = nullptr;
  run(function, args..., &out);
  return copy_of(BytesHandle(out));
}

using Settings = std::vector<std::pair<std::string, std::string>>;
// Where both set a parameter, `more` wins.
Settings with(Settings settings, const Settings &more);
void configure(rf_forest *forest, const Settings &settings);

// random_state is 1 unless set.
Model unfitted(const std::string &task, const Settings &settings = {});
Model fitted(const std::string &task, const Frame &x, const Frame &y, const Settings &settings = {},
             rf_call *call = nullptr);
std::string bytes_of(const rf_forest *forest);
Model from_bytes(const std::string &bytes);
Model load(const std::string &path);
// A cell of rf_get_params.
std::string param_of(const rf_forest *forest, const std::string &name,
                     const std::string &column = "value");

CallHandle new_call(const Settings &overrides = {});
Texts warnings_of(const rf_call *call);

}  // namespace rforest::test
