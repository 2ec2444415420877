#include "runtime/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <exception>
#include <mutex>

#include "runtime/float_mode.hpp"

namespace rforest {
namespace {

// Threads take items from a counter instead of stealing them, which oneTBB never does on a small
// stack. The caller waits for items, not for workers: a worker that arrives late finds none left,
// and so touches nothing but the loop, which it shares ownership of.
class Loop {
 public:
  Loop(Call &call, Stage &stage, size_t n_items, const Body &body)
      : call_(call), stage_(stage), body_(body), n_items_(n_items) {}

  void work(size_t worker) {
    for (size_t item = next_++; item < n_items_; item = next_++) {
      if (!failed_) {
        attempt([&] {
          call_.poll();
          body_(item, worker);
          stage_.advance();
        });
      }
      if (++n_ended_ == n_items_) {
        const std::lock_guard lock(mutex_);
        all_ended_.notify_one();
      }
    }
  }

  // Keeps polling, so that progress and cancellation stay live until the last item ends.
  void join() {
    while (!wait_a_while()) attempt([&] { call_.poll(); });
    if (error_) std::rethrow_exception(error_);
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

 private:
  bool wait_a_while() {
    std::unique_lock lock(mutex_);
    return all_ended_.wait_for(lock, Call::kProgressInterval, [&] { return n_ended_ == n_items_; });
  }

  Call &call_;
  Stage &stage_;
  const Body &body_;
  size_t n_items_;
  std::atomic<size_t> next_{0};
  std::atomic<size_t> n_ended_{0};
  std::atomic<bool> failed_{false};
  std::exception_ptr error_;
  std::mutex mutex_;
  std::condition_variable all_ended_;
};

}  // namespace

void parallel_for(Call &call, const char *stage_name, size_t n_items, const Body &body) {
  Stage stage(call, stage_name, n_items);
  const auto loop = std::make_shared<Loop>(call, stage, n_items, body);
  loop->attempt([&] {
    for (size_t worker = 1; worker < std::min(call.n_threads(), n_items); ++worker) {
      call.enqueue([loop, worker] {
        const DefaultFloatMode float_mode;
        loop->work(worker);
      });
    }
  });
  loop->work(0);
  loop->join();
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
