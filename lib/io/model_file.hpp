// docs/model-file.md gives the format.
#pragma once

#include <string>
#include <string_view>

#include "model/forest.hpp"

namespace rforest {

// Saves `params` in place of the forest's own, but none that belong to the host.
std::string save_model(const Forest &forest, const Params &params);

// Whatever this returns is safe to use, whoever wrote the bytes.
Forest load_model(std::string_view bytes);

}  // namespace rforest
