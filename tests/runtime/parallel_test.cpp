#include "runtime/parallel.hpp"

#include <oneapi/tbb/global_control.h>

#include <latch>

#include "runtime/error.hpp"
#include "support/allocations.hpp"
#include "support/support.hpp"

namespace rforest::test {
BOOST_AUTO_TEST_SUITE(parallel_loop)

void with_every_call(const std::function<void(Call &)> &body) {
  on_every_thread_count([&](const Settings &jobs) {
    const size_t n_jobs = std::stoul(jobs.front().second);
    Call call({.n_jobs = n_jobs});
    BOOST_REQUIRE(call.n_threads() == n_jobs);
    body(call);
  });
}

BOOST_AUTO_TEST_CASE(all_the_threads_asked_for_really_run_at_once) {
  with_every_call([](Call &call) {
    std::latch all_here(static_cast<ptrdiff_t>(call.n_threads()));
    std::vector<int> n_items_of(call.n_threads());
    parallel_for(call, "meeting", call.n_threads(), [&](size_t, size_t worker) {
      ++n_items_of[worker];
      all_here.arrive_and_wait();
    });
    BOOST_CHECK(n_items_of == std::vector(call.n_threads(), 1));
  });
}

BOOST_AUTO_TEST_CASE(each_item_runs_once_and_commits_in_order) {
  with_every_call([](Call &call) {
    for (const size_t n_items : {0, 1, 300}) {
      Numbers n_runs(n_items);
      Numbers commits;
      parallel_for_ordered(
          call, "counting", n_items, [&](size_t item, size_t) { ++n_runs[item]; },
          [&](size_t item, size_t) { commits.push_back(static_cast<double>(item)); });
      BOOST_CHECK(n_runs == Numbers(n_items, 1));
      BOOST_CHECK(commits == tabulate(n_items, std::identity()));
    }
  });
}

BOOST_AUTO_TEST_CASE(an_exception_reaches_the_caller_and_ends_the_commits) {
  with_every_call([](Call &call) {
    size_t n_commits = 0;
    const auto work = [](size_t item, size_t) {
      if (item == 20) reject("item 20");
    };
    BOOST_CHECK_EXCEPTION(
        parallel_for_ordered(call, "failing", 100, work, [&](size_t, size_t) { ++n_commits; }),
        Error, [](const Error &error) { return error.what() == std::string("item 20"); });
    BOOST_TEST(n_commits <= 20U);
  });
}

BOOST_AUTO_TEST_CASE(nothing_piles_up_while_the_workers_are_busy_elsewhere) {
  const tbb::global_control allowed(tbb::global_control::max_allowed_parallelism, 2);
  std::latch both_here(2);
  std::latch released(1);
  const auto short_call = [] {
    Call call({.n_jobs = 2});
    parallel_for(call, "short", 2, [](size_t, size_t) {});
  };
  Call busy({.n_jobs = 2});
  parallel_for(busy, "busy", 2, [&](size_t, size_t worker) {
    both_here.arrive_and_wait();
    if (worker > 0) return released.wait();
    short_call();
    const Allocations allocations;
    for (int i = 0; i < 1000; ++i) short_call();
    const size_t n_allocations = allocations.count();
    BOOST_TEST(n_allocations == 0U);
    released.count_down();
  });
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace rforest::test
