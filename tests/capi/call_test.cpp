#include <thread>

#include "support/support.hpp"

namespace rforest::test {
BOOST_AUTO_TEST_SUITE(calls)

// Records each report, and then asks `go_on`.
struct Listener {
  struct Report {
    std::string stage;
    double done;
    std::thread::id thread;
  };

  Listener() { must(rf_call_set_progress(call, hear, this)); }

  static int32_t hear(void *context, const char *stage, double done) {
    auto &self = *static_cast<Listener *>(context);
    self.reports.push_back({stage, done, std::this_thread::get_id()});
    return self.go_on() ? 0 : 1;
  }

  CallHandle call = new_call();
  std::vector<Report> reports;
  std::function<bool()> go_on = [] { return true; };
};

BOOST_AUTO_TEST_CASE(progress_rises_to_one_on_the_calling_thread) {
  const Problem data = regression_problem(5000);
  on_every_thread_count([&](const Settings &jobs) {
    Listener listener;
    fitted("regression", data.x, data.y, jobs, listener.call);
    BOOST_TEST(std::ranges::count(listener.reports, "growing", &Listener::Report::stage) > 0);
    Listener::Report last{"", 1, {}};
    for (const auto &report : listener.reports) {
      BOOST_CHECK(report.thread == std::this_thread::get_id());
      BOOST_CHECK(last.done == 1 || (report.stage == last.stage && report.done >= last.done));
      last = report;
    }
    BOOST_TEST(last.done == 1);
  });
}

BOOST_AUTO_TEST_CASE(a_fit_cancelled_at_any_report_keeps_the_earlier_model) {
  const Problem data = classification_problem(300);
  on_every_thread_count([&](const Settings &jobs) {
    Listener whole;
    const Model model = fitted("classification", data.x, data.y, jobs, whole.call);
    const std::string earlier = bytes_of(model);
    configure(model, {{"random_state", "2"}});
    const auto n_stages =
        static_cast<size_t>(std::ranges::count(whole.reports, 1, &Listener::Report::done));
    for (size_t last = 1; last <= n_stages; ++last) {
      Listener listener;
      listener.go_on = [&] { return listener.reports.size() < last; };
      CHECK_FAILS(run(rf_fit, model, data.x, data.y, listener.call), RF_CANCELLED, "cancelled");
      BOOST_TEST(listener.reports.size() == last);
      BOOST_CHECK(bytes_of(model) == earlier);
    }
  });
}

BOOST_AUTO_TEST_CASE(another_thread_can_cancel_a_long_fit_and_later_calls) {
  const Problem data = regression_problem(5000);
  on_every_thread_count([&](const Settings &jobs) {
    Listener listener;
    listener.go_on = [&] {
      if (listener.reports.back().stage == "growing") {
        std::thread([&] { rf_call_cancel(listener.call); }).join();
      }
      return true;
    };
    const Model model = unfitted("regression", with(jobs, {{"n_estimators", "20000"}}));
    CHECK_FAILS(run(rf_fit, model, data.x, data.y, listener.call), RF_CANCELLED, "cancelled");
    BOOST_TEST(listener.reports.back().done < 1);
    BOOST_TEST(rf_n_trees(model) == 0U);
    CHECK_FAILS(ask(rf_predict, model, data.x, listener.call), RF_CANCELLED, "cancelled");
  });
}

BOOST_AUTO_TEST_CASE(an_override_lasts_for_its_call_alone) {
  const auto [x, y] = classification_problem(100);
  const Model model = fitted("classification", x, y);
  const Frame plain = ask(rf_predict, model, x, nullptr);
  const Frame vetoed =
      ask(rf_predict, model, x, new_call({{"voting", "soft"}, {"voting", "veto"}}));
  BOOST_TEST(vetoed != plain);
  BOOST_TEST(ask(rf_predict, model, x, nullptr) == plain);
  configure(model, {{"voting", "veto"}});
  BOOST_TEST(ask(rf_predict, model, x, nullptr) == vetoed);
}

BOOST_AUTO_TEST_CASE(a_call_takes_only_good_values_of_its_own_scope) {
  CHECK_FAILS(new_call({{"max_depth", "3"}}), RF_INVALID_ARGUMENT, "max_depth", "on the forest");
  CHECK_FAILS(new_call({{"voting", "loud"}}), RF_INVALID_ARGUMENT, "\"loud\"", "majority");
  CHECK_FAILS(new_call({{"njobs", "1"}}), RF_INVALID_ARGUMENT, "\"n_jobs\"");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace rforest::test
