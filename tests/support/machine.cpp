#include "support/machine.hpp"

#include <hwy/targets.h>
#include <oneapi/tbb/global_control.h>
#include <sys/wait.h>
#include <unistd.h>

#include <boost/test/unit_test.hpp>
#include <csignal>
#include <cstdlib>

namespace rforest::test {
namespace {

struct OnlyTarget {
  explicit OnlyTarget(int64_t target) { hwy::SetSupportedTargetsForTest(target); }
  ~OnlyTarget() { hwy::SetSupportedTargetsForTest(0); }
};

}  // namespace

void on_every_target(const std::function<void()> &body) {
  for (const int64_t target : hwy::SupportedAndGeneratedTargets()) {
    const OnlyTarget only(target);
    BOOST_TEST_CONTEXT("on " << hwy::TargetName(target)) body();
  }
}

void on_every_thread_count(const std::function<void(const Settings &jobs)> &body) {
  for (const size_t n_threads : {1, 2, 8}) {
    const tbb::global_control allowed(tbb::global_control::max_allowed_parallelism, n_threads);
    BOOST_TEST_CONTEXT("on " << n_threads << " threads") {
      body({{"n_jobs", std::to_string(n_threads)}});
    }
  }
}

bool holds_in_a_child(const std::function<bool()> &condition) {
  return status_of_a_child(condition) == 0;
}

int status_of_a_child(const std::function<bool()> &condition) {
  std::fflush(nullptr);
  const pid_t child = fork();
  if (child == 0) {
    // However the child ends, it must not go on to run the other tests.
    for (const int signal : {SIGALRM, SIGABRT, SIGSEGV}) std::signal(signal, SIG_DFL);
    alarm(60);
    _exit([&]() noexcept { return condition(); }() ? 0 : 1);
  }
  int status = 0;
  BOOST_REQUIRE(child > 0 && waitpid(child, &status, 0) == child);
  return status;
}

ScratchFolder::ScratchFolder() {
  std::string name = std::filesystem::temp_directory_path() / "rforest-XXXXXX";
  BOOST_REQUIRE(mkdtemp(name.data()) != nullptr);
  path_ = name;
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

}  // namespace rforest::test
