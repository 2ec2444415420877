#include <pthread.h>

#include <cfenv>
#include <thread>

#include "support/support.hpp"

namespace rforest::test {
BOOST_AUTO_TEST_SUITE(hosts)

BOOST_AUTO_TEST_CASE(a_child_forked_after_a_parallel_fit_can_fit) {
  const Problem data = regression_problem(500);
  on_every_thread_count([&](const Settings &jobs) {
    const auto fit = [&] { return bytes_of(fitted("regression", data.x, data.y, jobs)); };
    const std::string expected = fit();
    BOOST_TEST(holds_in_a_child([&] { return fit() == expected; }));
  });
}

BOOST_AUTO_TEST_CASE(threads_share_one_forest_while_they_fit_their_own) {
  const Problem data = mixed_problem(300, 3);
  const Model shared = fitted("classification", data.x, data.y);
  const auto results = [&] {
    const Model own = fitted("classification", data.x, data.y, {{"n_estimators", "10"}});
    Numbers served(300);
    must(rf_predict_into(shared, RF_VALUES, data.x.row_major().data(), 300, 5, served.data(), 300));
    return std::tuple(ask(rf_predict_proba, shared, data.x, nullptr), served, bytes_of(shared),
                      bytes_of(own));
  };
  const auto expected = results();
  std::atomic<int> n_same = 0;
  std::vector<std::thread> threads(32);
  for (auto &thread : threads)
    thread = std::thread([&] { n_same += results() == expected ? 1 : 0; });
  for (auto &thread : threads) thread.join();
  BOOST_TEST(n_same == 32);
}

void run_on_a_small_stack(std::function<void()> body) {
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, size_t{256} << 10);
  const auto start = [](void *function) -> void * {
    (*static_cast<std::function<void()> *>(function))();
    return nullptr;
  };
  pthread_t thread{};
  BOOST_REQUIRE(pthread_create(&thread, &attributes, start, &body) == 0);
  pthread_join(thread, nullptr);
  pthread_attr_destroy(&attributes);
}

// Each split can only peel off an end row or a few, so depth follows the number of rows.
BOOST_AUTO_TEST_CASE(very_deep_trees_need_little_stack) {
  const auto power = [](size_t i) { return std::ldexp(1, static_cast<int>(i)); };
  for (const Numbers &values :
       {tabulate(200, power), tabulate(6000, [](size_t i) { return i % 2; })}) {
    const Frame x = frame_of({"x", tabulate(values.size(), std::identity())});
    const Frame y = frame_of({"y", values});
    const Settings settings{
        {"n_estimators", "1"}, {"bootstrap", "false"}, {"split_search", "exact"}};
    Frame predicted;
    run_on_a_small_stack([&] {
      predicted =
          ask(rf_predict, from_bytes(bytes_of(fitted("regression", x, y, settings))), x, nullptr);
    });
    BOOST_TEST(predicted == y);
  }
}

BOOST_AUTO_TEST_CASE(the_hosts_floating_point_mode_is_neither_felt_nor_changed) {
  const Problem data = mixed_problem(300, 0);
  const std::string expected = bytes_of(fitted("regression", data.x, data.y));
  on_every_thread_count([&](const Settings &jobs) {
    std::fesetround(FE_UPWARD);
    feenableexcept(FE_DIVBYZERO | FE_INVALID);
    const std::string bytes = bytes_of(fitted("regression", data.x, data.y, jobs));
    const int rounding = std::fegetround();
    std::fesetenv(FE_DFL_ENV);
    BOOST_CHECK(bytes == expected);
    BOOST_TEST(rounding == FE_UPWARD);
  });
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace rforest::test
