#include "runtime/cores.hpp"

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/info.h>
#include <pthread.h>

#include <algorithm>
#include <atomic>
#include <fstream>
#include <string>

#include "runtime/buffer.hpp"

namespace rforest {
namespace {

// oneTBB does not survive fork, so a child must never touch it.
std::atomic<bool> forked{false};
[[maybe_unused]] const int fork_watch = pthread_atfork(nullptr, nullptr, [] { forked = true; });

// cgroup v2 keeps quota and period in one file, v1 in two. Unlimited is "max" or -1.
std::optional<size_t> quota_in(const std::filesystem::path &group) {
  long long quota = 0;
  long long period = 0;
  if (!(std::ifstream(group / "cpu.max") >> quota >> period)) {
    std::ifstream(group / "cpu.cfs_quota_us") >> quota;
    std::ifstream(group / "cpu.cfs_period_us") >> period;
  }
  if (quota <= 0 || period <= 0) return std::nullopt;
  return ceil_div(static_cast<size_t>(quota), static_cast<size_t>(period));
}

}  // namespace

std::optional<size_t> cpu_quota(const std::filesystem::path &root) {
  std::optional<size_t> tightest;
  std::ifstream memberships(root / "proc/self/cgroup");
  for (std::string line; std::getline(memberships, line);) {  // id:controllers:path
    const size_t first = line.find(':') + 1;
    const size_t second = line.find(':', first);
    const auto mount = root / "sys/fs/cgroup" / line.substr(first, second - first);
    auto group = std::filesystem::path(line.substr(second + 1)).relative_path();
    for (;; group = group.parent_path()) {
      if (const auto cores = quota_in(mount / group)) {
        tightest = std::min(*cores, tightest.value_or(*cores));
      }
      if (group.empty()) break;
    }
  }
  return tightest;
}

size_t usable_threads(std::optional<size_t> n_jobs) {
  if (forked || n_jobs == size_t{1}) return 1;
  if (!n_jobs) {
    static const auto quota = cpu_quota("/");
    const auto cores = static_cast<size_t>(tbb::info::default_concurrency());
    n_jobs = std::min(cores, quota.value_or(cores));
  }
  // A wider arena would get no more threads, and oneTBB would print a warning.
  using Control = tbb::global_control;
  return std::min(*n_jobs, Control::active_value(Control::max_allowed_parallelism));
}

}  // namespace rforest
