// Stands for another package in the session that runs its own work on TBB.
#include <RcppParallel.h>

#include <atomic>

namespace {

struct Sum : RcppParallel::Worker {
  std::atomic<int> total{0};

  void operator()(std::size_t begin, std::size_t end) override {
    for (std::size_t i = begin; i < end; ++i) total += static_cast<int>(i);
  }
};

}  // namespace

// Replaces n by the sum of the whole numbers below it.
extern "C" void parallel_sum(int *n) {
  Sum sum;
  RcppParallel::parallelFor(0, static_cast<std::size_t>(*n), sum);
  *n = sum.total;
}
