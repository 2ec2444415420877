// Times here are the calling thread's processor time, with n_jobs=1, so a busy machine does not
// stretch them.
#include <fmt/core.h>

#include <ctime>

#include "support/samples.hpp"
#include "support/support.hpp"

namespace rforest::test {
BOOST_AUTO_TEST_SUITE(cancel_delay)

constexpr double kPromisedSeconds = 0.2;

double processor_seconds() {
  timespec now{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return static_cast<double>(now.tv_sec) + 1e-9 * static_cast<double>(now.tv_nsec);
}

// Finds the longest stretch in which a call gives no chance to cancel it. The callback runs only
// where the library also looks for rf_call_cancel, so this bounds the delay of both.
struct Stopwatch {
  static int32_t hear(void *context, const char *stage, double) {
    auto &self = *static_cast<Stopwatch *>(context);
    self.lap(stage);
    return self.last - self.start > self.patience ? 1 : 0;
  }

  void lap(const char *stage) {
    const double now = processor_seconds();
    if (now - last > longest) {
      longest = now - last;
      place = last_stage + " to " + stage;
    }
    last = now;
    last_stage = stage;
  }

  double patience;  // after which it cancels
  double start = processor_seconds();
  double last = start;
  double longest = 0;
  std::string last_stage = "the start";
  std::string place = {};
};

Stopwatch time_one_call(const Operation &operation, Arguments arguments, double patience) {
  const CallHandle call = new_call({{"n_jobs", "1"}});
  arguments.call = call;
  Result result;
  Stopwatch watch{patience};
  must(rf_call_set_progress(call, Stopwatch::hear, &watch));
  const ErrorHandle error(operation.run(arguments, result));
  watch.lap("the end");
  return watch;
}

// A virtual machine may stall on memory that it has never touched. A stretch of the library's own
// is there the second time too.
void check_delay(const Operation &operation, const Arguments &arguments, double patience) {
  Stopwatch watch = time_one_call(operation, arguments, patience);
  if (watch.longest >= kPromisedSeconds) watch = time_one_call(operation, arguments, patience);
  const std::string report = fmt::format("{}: {:.3f} s of {:.3f} s, from {}", operation.name,
                                         watch.longest, watch.last - watch.start, watch.place);
  BOOST_CHECK_MESSAGE(watch.longest < kPromisedSeconds, report);
}

void check_every_call(const Sample &sample, const Settings &settings, double patience) {
  BOOST_TEST_INFO_SCOPE(sample.name);
  const Model model = sample.fit(settings);
  const Lent x(sample.data.x);
  const Lent y(sample.data.y);
  for (const Operation &operation : operations()) {
    if (operation.kind != Operation::Describes) check_delay(operation, {model, x, y}, patience);
  }
}

BOOST_AUTO_TEST_CASE(inside_one_large_tree) {
  const Problem data = regression_problem(1'000'000, 8);
  const Lent x(data.x);
  const Lent y(data.y);
  for (const char *search : {"adaptive", "exact"}) {
    const Model model = unfitted(
        "regression", {{"n_estimators", "1"}, {"max_features", "all"}, {"split_search", search}});
    check_delay(operation_named("fit"), {model, x, y}, 1.5);
  }
}

BOOST_AUTO_TEST_CASE(in_every_call_on_many_rows) {
  check_every_call({"classes", "classification", mixed_problem(500'000, 3)},
                   {{"n_estimators", "2"}}, 0.5);
  check_every_call({"numbers", "regression", mixed_problem(500'000, 0)},
                   {{"n_estimators", "2"}, {"quantiles", "true"}, {"impute_method", "predictive"}},
                   0.5);
}

BOOST_AUTO_TEST_CASE(in_every_call_on_many_trees) {
  check_every_call({"numbers", "regression", mixed_problem(5000, 0)}, {{"n_estimators", "1000"}},
                   0.3);
}

BOOST_AUTO_TEST_CASE(in_every_call_on_many_columns) {
  check_every_call({"classes", "classification", classification_problem(1000, 10'000)},
                   {{"n_estimators", "10"}}, 0.3);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace rforest::test
