// Numbers by class, in JSON: {"class": number, ...} or {"output": {"class": number, ...}, ...}.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "params/params.hpp"

namespace rforest::syntax {

// Sorted by output and label. Nothing if the text has another form, repeats a class, or holds a
// number that is not `acceptable`.
std::optional<ClassValues> parse_by_class(std::string_view text, bool (*acceptable)(double));

// `values` came from parse_by_class.
std::string print_by_class(const ClassValues &values);

}  // namespace rforest::syntax
