#include "runtime/crew.hpp"

#include <oneapi/tbb/task_arena.h>

#include <utility>

#include "runtime/float_mode.hpp"

namespace rforest {
namespace {

// A linked list, so that giving a crew back allocates nothing.
std::mutex idle_mutex;
Crew *first_idle = nullptr;

}  // namespace

// The calling thread works outside the arena, so no slot is kept for it.
struct Crew::Arena {
  explicit Arena(size_t size) : workers(static_cast<int>(size), 0) {}
  tbb::task_arena workers;
};

Crew::Crew(size_t size) : size_(size), arena_(std::make_unique<Arena>(size)) {}

Crew::Loan Crew::borrow(size_t size) {
  const std::lock_guard lock(idle_mutex);
  Crew **link = &first_idle;
  while (*link != nullptr && (*link)->size_ != size) link = &(*link)->next_idle_;
  return Loan(*link != nullptr ? std::exchange(*link, (*link)->next_idle_) : new Crew(size));
}

void Crew::GiveBack::operator()(Crew *crew) const {
  const std::lock_guard lock(idle_mutex);
  crew->next_idle_ = std::exchange(first_idle, crew);
}

void Crew::offer(const Job &job, size_t n_places) {
  const std::lock_guard lock(mutex_);
  job_ = &job;
  n_places_ = n_places;
  for (; n_summoned_ < n_places; ++n_summoned_) arena_->workers.enqueue([this] { take_a_place(); });
}

void Crew::take_a_place() {
  std::unique_lock lock(mutex_);
  --n_summoned_;
  if (n_places_ == 0) return;
  const size_t worker = n_places_--;
  const Job &job = *job_;
  ++n_at_work_;
  lock.unlock();
  {
    const DefaultFloatMode float_mode;
    job(worker);
  }
  lock.lock();
  if (--n_at_work_ == 0) all_finished_.notify_one();
}

bool Crew::dismiss(std::chrono::milliseconds patience) {
  std::unique_lock lock(mutex_);
  n_places_ = 0;
  return all_finished_.wait_for(lock, patience, [&] { return n_at_work_ == 0; });
}

}  // namespace rforest
