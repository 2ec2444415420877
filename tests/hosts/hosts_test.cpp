#include <pthread.h>

#include <cfenv>
#include <clocale>
#include <locale>
#include <thread>

#include "support/samples.hpp"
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

BOOST_AUTO_TEST_CASE(threads_make_parallel_calls_at_once) {
  const Problem data = mixed_problem(300, 3);
  const Model shared = fitted("classification", data.x, data.y);
  const auto results = [&] {
    const Model own = fitted("classification", data.x, data.y, {{"n_estimators", "10"}});
    return std::pair(ask(rf_predict_proba, shared, data.x, nullptr), bytes_of(own));
  };
  const auto expected = results();
  std::atomic<int> n_same = 0;
  std::vector<std::thread> threads(32);
  for (auto &thread : threads)
    thread = std::thread([&] { n_same += results() == expected ? 1 : 0; });
  for (auto &thread : threads) thread.join();
  BOOST_TEST(n_same == 32);
}

// Of every operation on every kind of model.
std::vector<Texts> all_outcomes() {
  std::vector<Texts> outcomes;
  for (const Sample &sample : samples()) outcomes.push_back(Scene(sample).outcomes());
  return outcomes;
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

BOOST_AUTO_TEST_CASE(every_function_works_on_a_small_stack) {
  std::vector<Texts> outcomes;
  run_on_a_small_stack([&] { outcomes = all_outcomes(); });
  BOOST_CHECK(outcomes == all_outcomes());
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

// The bits of the mode that flush tiny results, and tiny inputs, to zero.
void flush_to_zero() {
  femode_t mode{};
  fegetmode(&mode);
#ifdef __x86_64__
  mode.__mxcsr |= 0x8040;
#else
  mode |= 1 << 24;
#endif
  fesetmode(&mode);
}

BOOST_AUTO_TEST_CASE(flush_to_zero_does_not_merge_tiny_numbers) {
  const Frame x = frame_of({"x", {0, 5e-324, 1e-310, 1e-44, 1e-40, 1}});
  const Frame y = frame_of({"y", {0, 1, 2, 3, 4, 5}});
  on_every_thread_count([&](const Settings &jobs) {
    flush_to_zero();
    const Model model = fitted("classification", x, y, with(jobs, {{"bootstrap", "false"}}));
    const Frame predicted = ask(rf_predict, from_bytes(bytes_of(model)), x, nullptr);
    const bool still_flushes = x[0][2] * x[0][5] == 0;
    std::fesetenv(FE_DFL_ENV);
    BOOST_TEST(predicted == y);
    BOOST_TEST(still_flushes);
  });
}

BOOST_AUTO_TEST_CASE(a_decimal_comma_changes_no_result_or_text) {
  const auto outcomes = [] {
    const Sample sample = samples().front();
    const Settings decimals{{"max_samples", "0.75"}, {"class_weight", R"({"c0": 1234.5})"}};
    return std::pair(all_outcomes(), Scene(sample, decimals).outcomes());
  };
  const auto expected = outcomes();
  const ScratchFolder locales;
  const std::string folder = locales.path();
  BOOST_REQUIRE(std::system(("localedef -i de_DE -f ISO-8859-1 " + folder + "/de").c_str()) == 0);
  BOOST_TEST(holds_in_a_child([&] {
    setenv("LOCPATH", folder.c_str(), 1);
    std::locale::global(std::locale("de"));  // and C's with it
    return std::to_string(0.5) == "0,500000" && outcomes() == expected;
  }));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace rforest::test
