// Runs a test under each way that the machine can run the library.
#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>

#include "support/api.hpp"

namespace rforest::test {

// Once for each vector target that is both compiled in and supported by this CPU.
void on_every_target(const std::function<void()> &body);

// With 1, 2 and 8 real threads allowed, however few the cores. `jobs` sets n_jobs to match.
void on_every_thread_count(const std::function<void(const Settings &jobs)> &body);

// Whether `condition` holds in a forked child, which is given a minute to find out.
bool holds_in_a_child(const std::function<bool()> &condition);
// The same, as waitpid reports it.
int status_of_a_child(const std::function<bool()> &condition);

// A new folder, removed with its contents.
class ScratchFolder {
 public:
  ScratchFolder();
  ~ScratchFolder();
  ScratchFolder(const ScratchFolder &) = delete;
  ScratchFolder &operator=(const ScratchFolder &) = delete;

  const std::filesystem::path &path() const { return path_; }
  ptrdiff_t n_files() const {
    return std::distance(std::filesystem::directory_iterator(path_), {});
  }

 private:
  std::filesystem::path path_;
};

}  // namespace rforest::test
