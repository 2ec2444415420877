// This is the suite that runs under ThreadSanitizer. Debian's oneTBB hides its synchronisation from
// that, so every call here has n_jobs=1.
#include <latch>
#include <thread>

#include "support/samples.hpp"
#include "support/support.hpp"

namespace rforest::test {
BOOST_AUTO_TEST_SUITE(host_threads)

// On how many of the threads, all released at once, `holds(thread)` is true.
size_t count_on_threads(size_t n_threads, const std::function<bool(size_t)> &holds) {
  std::atomic<size_t> count = 0;
  std::latch start(static_cast<ptrdiff_t>(n_threads));
  std::vector<std::thread> threads;
  for (size_t i = 0; i < n_threads; ++i) {
    threads.emplace_back([&, i] {
      start.arrive_and_wait();
      count += holds(i) ? 1 : 0;
    });
  }
  for (auto &thread : threads) thread.join();
  return count;
}

Numbers served(const rf_forest *forest, const Frame &x, size_t n_outputs) {
  Numbers values(x.n_rows() * n_outputs);
  must(rf_predict_into(forest, RF_VALUES, x.row_major().data(), x.n_rows(), x.columns.size(),
                       values.data(), values.size()));
  return values;
}

BOOST_AUTO_TEST_CASE(threads_make_every_call_on_one_forest_while_others_fit_their_own) {
  const ScratchFolder folder;
  const std::string path = folder.path() / "model";
  for (const Sample &sample : samples()) {
    const Scene scene(sample);
    const rf_forest *shared = scene.arguments().forest;
    const size_t n_outputs = ask(rf_outputs, shared).columns.size();
    // From a twin, so that the threads are the first to use the shared forest.
    const Texts expected = Scene(sample).outcomes(false);
    const Numbers values = served(sample.fit(), sample.data.x, n_outputs);
    const std::string bytes = bytes_of(sample.fit());
    const auto agrees = [&](size_t thread) {
      if (thread >= 32) return bytes_of(sample.fit()) == bytes;
      if (thread < 4) must(rf_save(shared, path.c_str()));
      return served(shared, sample.data.x, n_outputs) == values &&
             (thread >= 4 || bytes_of(load(path)) == bytes) &&
             (thread >= 8 || scene.outcomes(false) == expected);
    };
    BOOST_TEST(count_on_threads(40, agrees) == 40U, sample.name);
  }
}

BOOST_AUTO_TEST_CASE(one_thread_cancels_anothers_fit) {
  const Sample sample = samples(2000).front();
  const CallHandle call = new_call();
  const auto ends_well = [&](size_t thread) -> bool {
    if (thread == 0) {
      const auto fit = [&] {
        fitted(sample.task, sample.data.x, sample.data.y,
               {{"n_estimators", "100000"}, {"n_jobs", "1"}}, call);
      };
      return fails(fit, RF_CANCELLED, {"cancelled"});
    }
    std::this_thread::sleep_for(std::chrono::milliseconds(100));
    rf_call_cancel(call);
    return true;
  };
  BOOST_TEST(count_on_threads(2, ends_well) == 2U);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace rforest::test
