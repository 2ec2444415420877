#pragma once

#include <string>
#include <string_view>

namespace rforest {

// Reads no further than the header unless that is a model's.
std::string read_model_file(const std::string &path);

// Writes a new file beside the target, syncs it and renames it, so that `path` holds either the old
// content or the new. It follows a symbolic link, and keeps an existing file's permissions.
void replace_file(const std::string &path, std::string_view bytes);

}  // namespace rforest
