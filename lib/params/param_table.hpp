#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "params/params.hpp"

namespace rforest {

enum class Scope : uint8_t {
  Fit,      // affects the next fit
  Predict,  // takes effect at once, and is saved with the model
  Host      // takes effect at once, and is not saved
};

struct ParamSpec {
  std::string_view name;
  Scope scope;
  std::string_view help;
  std::string accepts;
  std::function<bool(Params &, std::string_view)> parse;  // false if not acceptable
  std::function<std::string(const Params &)> print;

  // In words, where it depends on the task.
  std::string default_value() const;
};

// The only place that knows the parameters by name.
std::span<const ParamSpec> param_table();

// Throws for an unknown name, offering the nearest.
const ParamSpec &find_param(std::string_view name);

// Throws, leaving `params` as they were, unless the value is acceptable and suits the task.
void set_param(Params &params, std::string_view name, std::string_view value);

// `fitted`, with the parameters that take effect at once taken from `current`.
Params with_live_params(Params fitted, const Params &current);

}  // namespace rforest
