#pragma once

#include <span>
#include <string>
#include <vector>

#include "data/outputs.hpp"

namespace rforest {

// Numeric fields with these names, or named "output:name" for each of several outputs in turn.
inline std::vector<Field> fields_by_output(const Outputs &outputs,
                                           std::span<const std::string> names) {
  std::vector<Field> fields;
  for (size_t o = 0; o < outputs.size(); ++o) {
    const std::string prefix = outputs.size() > 1 ? outputs.display_name(o) + ":" : "";
    for (const std::string &name : names) fields.push_back({prefix + name});
  }
  return fields;
}

}  // namespace rforest
