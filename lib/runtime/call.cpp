#include "runtime/call.hpp"

#include <algorithm>
#include <cstdio>
#include <utility>

#include "runtime/cores.hpp"
#include "runtime/error.hpp"

namespace rforest {

Call::Call() : Call(Options{}) {}

Call::Call(Options options)
    : options_(std::move(options)), n_threads_(usable_threads(options_.n_jobs)) {}

void Call::warn(std::string message) {
  auto *warnings = options_.warnings;
  if (warnings != nullptr && std::ranges::find(*warnings, message) == warnings->end()) {
    warnings->push_back(std::move(message));
  }
}

void Call::poll() {
  if (options_.progress && std::this_thread::get_id() == caller_ && stage_ != nullptr &&
      std::chrono::steady_clock::now() - last_report_ >= kProgressInterval) {
    report();
  }
  if (stopped_ || (options_.cancelled != nullptr && *options_.cancelled)) {
    fail(Fault::Cancelled, "the call was cancelled");
  }
}

Crew &Call::crew() {
  if (!crew_) crew_ = Crew::borrow(n_threads_ - 1);
  return *crew_;
}

void Call::report() {
  if (stopped_) return;
  const double done = static_cast<double>(stage_->n_done_) / static_cast<double>(stage_->n_steps_);
  if (!options_.progress(stage_->name_, std::min(done, 1.0))) stop();
  last_report_ = std::chrono::steady_clock::now();
}

Stage::Stage(Call &call, const char *name, size_t n_steps)
    : call_(call), name_(name), n_steps_(std::max<size_t>(n_steps, 1)) {
  if (call_.stage_ == nullptr) call_.stage_ = this;
}

Stage::~Stage() {
  if (call_.stage_ == this) call_.stage_ = nullptr;
}

void Stage::finish() {
  if (call_.stage_ == this) {
    n_done_ = n_steps_;
    if (call_.options_.progress) call_.report();
    if (call_.options_.verbose) {
      const std::chrono::duration<double> time = std::chrono::steady_clock::now() - start_;
      std::fputs(fmt::format("rforest: {}: {:.3f} s\n", name_, time.count()).c_str(), stderr);
    }
  }
  call_.poll();
}

}  // namespace rforest
