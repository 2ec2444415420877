#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>

namespace rforest {

// The threads that a call may use when asked for `n_jobs`, or for all usable cores if that is
// empty.
size_t usable_threads(std::optional<size_t> n_jobs);

// The tightest CPU quota on this process, in whole cores. `root` is the root of the file system.
std::optional<size_t> cpu_quota(const std::filesystem::path &root);

}  // namespace rforest
