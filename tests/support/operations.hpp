// The C API's functions on a forest behind one signature, so that a test of what all of them
// promise is a loop.
#pragma once

#include <span>
#include <string_view>

#include "support/api.hpp"

namespace rforest::test {

// Each function takes those that it needs.
struct Arguments {
  rf_forest *forest = nullptr;
  const rf_table *x = nullptr;
  const rf_table *y = nullptr;
  const rf_forest *other = nullptr;  // to merge
  std::string_view saved = {};       // to load
  rf_call *call = nullptr;
  size_t count = 2;    // of trees, neighbours, dimensions or points
  size_t index = 0;    // of a tree, output or feature
  double share = 0.5;  // a probability or coverage
};

// Owns what a function gives out.
struct Result {
  Result() = default;
  ~Result();
  Result(const Result &) = delete;
  Result &operator=(const Result &) = delete;

  bool is_empty() const;
  // Equal for equal results.
  std::string contents() const;

  rf_table *table = nullptr;
  rf_table *rounds = nullptr;
  rf_bytes *bytes = nullptr;
  rf_forest *forest = nullptr;
};

struct Operation {
  // Describes: takes no rf_call. Computes: takes one. Changes: needs the forest to itself.
  enum Kind : uint8_t { Describes, Computes, Changes };

  // The result's contents, or "failure" and the error's code and message.
  std::string outcome(const Arguments &arguments) const;

  const char *name;
  Kind kind;
  rf_error *(*run)(const Arguments &, Result &);  // allocates nothing of its own
};

std::span<const Operation> operations();
const Operation &operation_named(std::string_view name);

}  // namespace rforest::test
