#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <vector>

#include "runtime/call.hpp"

namespace rforest {

// `worker` is below call.n_threads(), and no two items run at once with the same one.
using Body = std::function<void(size_t item, size_t worker)>;

// The one parallel loop. Items start in ascending order. The first exception stops the rest and is
// thrown on the calling thread. A body must not start another loop.
void parallel_for(Call &call, const char *stage, size_t n_items, const Body &body);

// Runs `work` for each item in parallel, and after it `commit`, one item at a time in ascending
// order, so that sums come out the same on any number of threads.
void parallel_for_ordered(Call &call, const char *stage, size_t n_items, const Body &work,
                          const Body &commit);

// Working state for each worker, made on its first use.
template <class T>
class PerWorker {
 public:
  explicit PerWorker(const Call &call) : states_(call.n_threads()) {}

  template <class... Args>
  T &get(size_t worker, Args &&...args) {
    if (!states_[worker]) states_[worker] = std::make_unique<T>(std::forward<Args>(args)...);
    return *states_[worker];
  }

 private:
  std::vector<std::unique_ptr<T>> states_;
};

}  // namespace rforest
