#include "runtime/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <exception>
#include <mutex>

namespace rforest {
namespace {

// Threads take items from a counter instead of stealing them, which oneTBB never does on a small
// stack.
class Loop {
 public:
  Loop(Call &call, Stage &stage, size_t n_items, const Body &body)
      : call_(call), stage_(stage), body_(body), n_items_(n_items) {}

  void run() {
    const size_t n_threads = std::min(call_.n_threads(), n_items_);
    if (n_threads <= 1) {
      work(0);
    } else {
      work_with(call_.crew(), n_threads - 1);
    }
    if (error_) std::rethrow_exception(error_);
  }

 private:
  void work(size_t worker) noexcept {
    attempt([&] {
      for (size_t item = next_++; item < n_items_; item = next_++) {
        call_.poll();
        body_(item, worker);
        stage_.advance();
      }
    });
  }

  // Keeps polling, so that progress and cancellation stay live until the last item ends.
  void work_with(Crew &crew, size_t n_workers) {
    const Crew::Job job = [this](size_t worker) { work(worker); };
    attempt([&] { crew.offer(job, n_workers); });
    work(0);
    while (!crew.dismiss(Call::kProgressInterval)) attempt([&] { call_.poll(); });
  }

  template <class Action>
  void attempt(const Action &action) noexcept {
    try {
      action();
    } catch (...) {
      if (!failed_.exchange(true)) error_ = std::current_exception();
      call_.stop();
    }
  }

  Call &call_;
  Stage &stage_;
  const Body &body_;
  size_t n_items_;
  std::atomic<size_t> next_{0};
  std::atomic<bool> failed_{false};
  std::exception_ptr error_;
};

}  // namespace

void parallel_for(Call &call, const char *stage_name, size_t n_items, const Body &body) {
  Stage stage(call, stage_name, n_items);
  Loop(call, stage, n_items, body).run();
  stage.finish();
}

void parallel_for_ordered(Call &call, const char *stage, size_t n_items, const Body &work,
                          const Body &commit) {
  std::mutex mutex;
  std::condition_variable turn_passed;
  size_t turn = 0;
  const auto wait_a_while_for = [&](size_t item) {
    std::unique_lock lock(mutex);
    return turn_passed.wait_for(lock, Call::kProgressInterval, [&] { return turn == item; });
  };
  parallel_for(call, stage, n_items, [&](size_t item, size_t worker) {
    work(item, worker);
    while (!wait_a_while_for(item)) call.poll();
    commit(item, worker);
    const std::lock_guard lock(mutex);
    ++turn;
    turn_passed.notify_all();
  });
}

}  // namespace rforest
