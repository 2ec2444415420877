// Leaks on these paths are found by the run under LeakSanitizer.
#include <set>

#include "support/allocations.hpp"
#include "support/samples.hpp"
#include "support/support.hpp"

namespace rforest::test {
BOOST_AUTO_TEST_SUITE(every_moment)

// Runs an operation again and again, with `mishap` at each of its allocations in turn. It must
// fail with `code` and change nothing, or, if `may_finish`, give the usual result.
struct Trials {
  // Returns how many failed.
  size_t run(const Scene &scene, const Operation &operation) const {
    BOOST_TEST_INFO_SCOPE(scene.sample.name << ", " << operation.name);
    Model forest = scene.spare_forest();
    const std::string earlier = bytes_of(forest);
    Arguments arguments = scene.arguments();
    const Model twin = scene.spare_forest();
    arguments.forest = twin;
    const std::string usual = operation.outcome(arguments);
    if (usual.starts_with("failure")) return 0;  // not for this kind of model

    const bool changes = operation.kind == Operation::Changes;
    for (size_t moment = 0, n_failed = 0;; ++moment) {
      const CallHandle call = new_call();
      arguments.call = call;
      arguments.forest = forest;
      Result result;
      const auto [error, was_reached] = attempt(operation, arguments, result, moment);
      if (error != nullptr) {
        ++n_failed;
        BOOST_REQUIRE_MESSAGE(rf_error_code(error) == code, rf_error_message(error));
        BOOST_REQUIRE(result.is_empty() && (!changes || bytes_of(forest) == earlier));
        continue;
      }
      BOOST_REQUIRE(may_finish || !was_reached);
      BOOST_REQUIRE((changes ? bytes_of(forest) : result.contents()) == usual);
      if (!was_reached) return n_failed;
      if (changes) forest = scene.spare_forest();
    }
  }

  // The error, and whether the operation got as far as that allocation.
  std::pair<ErrorHandle, bool> attempt(const Operation &operation, const Arguments &arguments,
                                       Result &result, size_t moment) const {
    const Allocations allocations(moment, [&] { return mishap(arguments.call); });
    ErrorHandle error(operation.run(arguments, result));
    return {std::move(error), allocations.count() > moment};
  }

  // Returns the operations that never failed.
  std::set<std::string> run_all() const {
    std::set<std::string> untried;
    for (const Operation &operation : operations()) untried.insert(operation.name);
    for (const Sample &sample : samples(16)) {
      const Scene scene(sample, {{"n_estimators", "2"}, {"impute_max_iter", "1"}});
      for (const Operation &operation : operations()) {
        if (may_finish && operation.kind == Operation::Describes) continue;
        if (run(scene, operation) > 0) untried.erase(operation.name);
      }
    }
    return untried;
  }

  bool (*mishap)(rf_call *);  // returns whether the allocation goes ahead
  int32_t code;
  bool may_finish;
};

BOOST_AUTO_TEST_CASE(any_allocation_of_any_function_may_fail) {
  const Trials trials{[](rf_call *) { return false; }, RF_OUT_OF_MEMORY, false};
  for (const std::string &name : trials.run_all()) BOOST_ERROR(name << " never failed");
}

BOOST_AUTO_TEST_CASE(any_function_may_be_cancelled_at_any_allocation) {
  const auto cancel = [](rf_call *call) {
    rf_call_cancel(call);
    return true;
  };
  for (const std::string &name : Trials{cancel, RF_CANCELLED, true}.run_all()) {
    const bool takes_no_call = operation_named(name).kind == Operation::Describes ||
                               name == "merge" || name == "set_param";
    BOOST_CHECK_MESSAGE(takes_no_call, name << " was never cancelled");
  }
}

// `action` fails at each of its allocations in turn, and `is_unchanged` holds each time.
void fail_each_allocation(const std::function<rf_error *()> &action,
                          const std::function<bool()> &is_unchanged) {
  for (size_t moment = 0;; ++moment) {
    const ErrorHandle error([&] {
      const Allocations allocations(moment, [] { return false; });
      return action();
    }());
    if (error == nullptr) {
      BOOST_TEST(moment > 0U);
      return;
    }
    BOOST_REQUIRE_MESSAGE(rf_error_code(error) == RF_OUT_OF_MEMORY, rf_error_message(error));
    BOOST_REQUIRE(is_unchanged());
  }
}

BOOST_AUTO_TEST_CASE(a_table_gains_all_of_its_new_columns_or_none) {
  const TableHandle table = empty_table(2);
  const std::array names{"a name too long to be kept inside a string", "b"};
  const std::array cells{1.0, 2.0, 3.0, 4.0};
  const std::array<int32_t, 2> codes{1, 0};
  const std::array<int64_t, 3> starts{0, 1, 2};
  const auto has = [&](size_t n) { return [&, n] { return rf_table_n_columns(table) == n; }; };
  fail_each_allocation(
      [&] {
        return rf_table_add_matrix(table, names.data(), 2, RF_FLOAT64, RF_ROW_MAJOR, cells.data());
      },
      has(0));
  fail_each_allocation(
      [&] {
        return rf_table_add_sparse(table, names.data(), 2, RF_FLOAT64, RF_ROW_MAJOR, starts.data(),
                                   codes.data(), cells.data());
      },
      has(2));
  fail_each_allocation(
      [&] { return rf_table_add_categorical(table, "c", codes.data(), names.data(), 2); }, has(4));
  BOOST_CHECK(copy_of(table).row(0) == Numbers({1, 2, 0, 1, 1}));
}

BOOST_AUTO_TEST_CASE(a_call_keeps_its_override_if_a_new_one_cannot_be_stored) {
  const Sample sample = samples().front();
  const Model model = sample.fit();
  const CallHandle call = new_call({{"cutoff", R"({"c0": 1, "c1": 1e-9, "c2": 1})"}});
  const Frame overridden = ask(rf_predict, model, sample.data.x, call);
  BOOST_TEST(overridden != ask(rf_predict, model, sample.data.x, nullptr));
  fail_each_allocation(
      [&] { return rf_call_set(call, "cutoff", R"({"c0": 1, "c1": 1, "c2": 1})"); },
      [&] { return ask(rf_predict, model, sample.data.x, call) == overridden; });
}

BOOST_AUTO_TEST_CASE(any_allocation_of_a_save_or_load_may_fail) {
  const ScratchFolder folder;
  const std::string path = folder.path() / "model";
  const Model earlier = samples().front().fit();
  const Model later = samples().back().fit();
  must(rf_save(earlier, path.c_str()));
  fail_each_allocation(
      [&] { return rf_save(later, path.c_str()); },
      [&] { return bytes_of(load(path)) == bytes_of(earlier) && folder.n_files() == 1; });
  rf_forest *loaded = nullptr;
  fail_each_allocation([&] { return rf_load(path.c_str(), &loaded); },
                       [&] { return loaded == nullptr; });
  BOOST_CHECK(bytes_of(Model(loaded)) == bytes_of(later));
}

BOOST_AUTO_TEST_CASE(a_parallel_fit_survives_any_failure_on_the_calling_thread) {
  const Sample sample = samples().front();
  on_every_thread_count([&](const Settings &jobs) {
    const Model model = sample.fit(with(jobs, {{"n_estimators", "9"}}));
    const std::string earlier = bytes_of(model);
    const Lent x(sample.data.x);
    const Lent y(sample.data.y);
    fail_each_allocation([&] { return rf_fit(model, x, y, nullptr); },
                         [&] { return bytes_of(model) == earlier; });
    BOOST_CHECK(bytes_of(model) == earlier);
  });
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace rforest::test
