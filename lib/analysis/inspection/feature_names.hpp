#pragma once

#include <string>
#include <vector>

#include "data/schema.hpp"

namespace rforest {

inline std::vector<std::string> display_names(const Schema &schema) {
  std::vector<std::string> names;
  names.reserve(schema.size());
  for (size_t j = 0; j < schema.size(); ++j) names.push_back(schema.display_name(j));
  return names;
}

// The text column "feature", with a row for each.
inline Column feature_names(const Schema &schema) {
  return Column::of_texts("feature", display_names(schema));
}

}  // namespace rforest
