#pragma once

#include <atomic>
#include <chrono>
#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <thread>
#include <vector>

#include "runtime/crew.hpp"

namespace rforest {

// One call into the library: its threads, progress, cancellation and warnings. It belongs to the
// thread that made it; other threads may only poll it and ask for n_threads.
class Call {
 public:
  struct Options {
    std::optional<size_t> n_jobs;  // empty: all usable cores
    bool verbose = false;
    std::function<bool(const char *stage, double done)> progress;  // false cancels
    const std::atomic<bool> *cancelled = nullptr;
    std::vector<std::string> *warnings = nullptr;
  };

  static constexpr std::chrono::milliseconds kProgressInterval{50};

  Call();
  explicit Call(Options options);
  Call(const Call &) = delete;
  Call &operator=(const Call &) = delete;

  size_t n_threads() const { return n_threads_; }

  // A warning that was already given is dropped.
  void warn(std::string message);

  // Throws once the call is cancelled or has failed on another thread. On the calling thread it
  // also reports progress, when that is due.
  void poll();

  // Makes every later poll throw.
  void stop() { stopped_ = true; }

  // The workers that may help the calling thread, if n_threads is above 1.
  Crew &crew();

 private:
  friend class Stage;

  void report();

  Options options_;
  size_t n_threads_;
  Crew::Loan crew_;
  std::thread::id caller_ = std::this_thread::get_id();
  std::atomic<bool> stopped_{false};
  class Stage *stage_ = nullptr;
  std::chrono::steady_clock::time_point last_report_ = std::chrono::steady_clock::now();
};

// A named stretch of work, opened on the calling thread. Only the outermost stage is reported, so
// an analysis that fits many forests shows as one.
class Stage {
 public:
  Stage(Call &call, const char *name, size_t n_steps);
  ~Stage();
  Stage(const Stage &) = delete;
  Stage &operator=(const Stage &) = delete;

  // From any thread.
  void advance() { ++n_done_; }

  // Reports the stage as done, however many steps it took.
  void finish();

 private:
  friend class Call;

  Call &call_;
  const char *name_;
  size_t n_steps_;
  std::atomic<size_t> n_done_{0};
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

}  // namespace rforest
