#pragma once

#include <chrono>
#include <condition_variable>
#include <cstddef>
#include <functional>
#include <memory>
#include <mutex>

namespace rforest {

// Some of oneTBB's workers, lent to one call at a time. Crews last as long as the process: oneTBB
// frees an arena and its tasks only once a worker has been there, so while the workers were busy
// an arena for each call would pile up without end.
class Crew {
 public:
  struct GiveBack {
    void operator()(Crew *crew) const;
  };
  using Loan = std::unique_ptr<Crew, GiveBack>;
  using Job = std::function<void(size_t worker)>;

  static Loan borrow(size_t size);

  // Up to `n_places` workers run `job` as they become free, each with its own number from 1.
  // The job must not throw, and must last until `dismiss` returns true.
  void offer(const Job &job, size_t n_places);

  // Lets no more workers start, and returns whether those at work finished in the time.
  bool dismiss(std::chrono::milliseconds patience);

 private:
  struct Arena;

  explicit Crew(size_t size);
  void take_a_place();

  size_t size_;
  std::unique_ptr<Arena> arena_;
  Crew *next_idle_ = nullptr;

  std::mutex mutex_;
  std::condition_variable all_finished_;
  const Job *job_ = nullptr;
  size_t n_places_ = 0;
  size_t n_summoned_ = 0;  // tasks in the arena, some of them left from earlier jobs
  size_t n_at_work_ = 0;
};

}  // namespace rforest
