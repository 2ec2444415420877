#include "io/envelope.hpp"
#include "support/resealed.hpp"
#include "support/samples.hpp"
#include "support/support.hpp"

namespace rforest::test {
BOOST_AUTO_TEST_SUITE(model_files)

BOOST_AUTO_TEST_CASE(a_loaded_model_gives_every_result_that_the_fitted_one_does) {
  for (const Sample &sample : samples()) {
    const Scene scene(sample);
    const Model loaded = from_bytes(bytes_of(scene.arguments().forest));
    configure(loaded, {{"n_jobs", "1"}});
    Arguments arguments = scene.arguments();
    arguments.forest = loaded;
    for (const Operation &operation : operations()) {
      if (operation.kind == Operation::Changes) continue;
      BOOST_TEST_INFO(sample.name << ", " << operation.name);
      BOOST_CHECK(operation.outcome(arguments) == operation.outcome(scene.arguments()));
    }
  }
}

BOOST_AUTO_TEST_CASE(voting_travels_with_the_model_but_the_hosts_settings_do_not) {
  const auto [x, y] = classification_problem(50);
  const Model model = fitted("classification", x, y, {{"n_jobs", "1"}});
  configure(model, {{"cutoff", R"({"c0": 9, "c1": 1})"}, {"n_estimators", "3"}});
  const Model loaded = from_bytes(bytes_of(model));
  BOOST_TEST(ask(rf_predict, loaded, x, nullptr) == ask(rf_predict, model, x, nullptr));
  BOOST_TEST(param_of(loaded, "cutoff") == R"({"c0":9,"c1":1})");
  BOOST_TEST(param_of(loaded, "n_jobs") == "all");
}

BOOST_AUTO_TEST_CASE(names_and_levels_in_parameters_stay_text) {
  const std::string odd = "a\": 1, \"\n\\ é城";
  const std::string key = R"("a\": 1, \"\n\\ é城")";
  const Frame x = frame_of({odd, {1, 2, 3, 4}});
  const Frame y = frame_of(categorical("y", {"b", "b", odd, odd}));
  const Settings settings{{"monotonic_cst", "{" + key + ":1}"},
                          {"class_weight", "{" + key + ":2}"},
                          {"cutoff", "{" + key + R"(:1e-09,"b":1})"}};
  const Model loaded = from_bytes(bytes_of(fitted("classification", x, y, settings)));
  for (const auto &[name, value] : settings) BOOST_TEST(param_of(loaded, name) == value);
  BOOST_TEST(ask(rf_features, loaded)[0].name == odd);
  BOOST_CHECK(ask(rf_predict, loaded, x, nullptr)[0].texts() == Texts(4, odd));
}

BOOST_AUTO_TEST_CASE(size_follows_the_leaves_and_not_the_classes) {
  const auto [x, y] = classification_problem(5000, 4, 50);
  const Model model = fitted("classification", x, y, {{"n_estimators", "10"}});
  BOOST_TEST(bytes_of(model).size() < 10U * 5000 * 10);
}

BOOST_AUTO_TEST_CASE(every_cut_and_every_altered_byte_is_refused) {
  const std::string bytes = bytes_of(samples().front().fit());
  for (size_t i = 0; i < bytes.size(); ++i) {
    CHECK_FAILS(from_bytes(bytes.substr(0, i)), RF_CORRUPT_MODEL, "cut short");
    std::string altered = bytes;
    altered[i] ^= 0x10;
    const bool in_version = i >= 8 && i < 12;
    CHECK_FAILS(from_bytes(altered), in_version ? RF_NEWER_FORMAT : RF_CORRUPT_MODEL, "model");
  }
  CHECK_FAILS(from_bytes(bytes + '\n'), RF_CORRUPT_MODEL, "after its end");
  CHECK_FAILS(from_bytes("species,island\n"), RF_CORRUPT_MODEL, "not an rforest model");
}

BOOST_AUTO_TEST_CASE(a_newer_format_says_to_upgrade) {
  std::string bytes = bytes_of(samples().front().fit());
  bytes[8] = kFormatVersion + 1;
  CHECK_FAILS(from_bytes(resealed(bytes)), RF_NEWER_FORMAT, "upgrade");
}

// Returns whether the bytes loaded.
bool load_and_use(const std::string &bytes, const Problem &data) {
  Model model;
  try {
    model = from_bytes(bytes);
    ask(rf_predict, model, data.x, nullptr);
    ask(rf_predict_trees, model, data.x, nullptr);
    BOOST_TEST(rf_n_trees(from_bytes(bytes_of(model))) == rf_n_trees(model));
    ask(rf_oob_curve, model);
    ask(rf_oob_predict, model, data.x, data.y, nullptr);
    ask(rf_oob_confusion, model, 0);
  } catch (const Failure &failure) {
    const bool expected = model == nullptr ? failure.code == RF_CORRUPT_MODEL
                                           : failure.code == RF_INVALID_ARGUMENT ||
                                                 failure.code == RF_SCHEMA_MISMATCH;
    BOOST_CHECK_MESSAGE(expected, failure.what());
  }
  return model != nullptr;
}

BOOST_AUTO_TEST_CASE(damage_behind_a_right_checksum_is_refused_or_safe_to_use) {
  for (const Sample &sample : samples()) {
    const std::string bytes = bytes_of(sample.fit({{"n_estimators", "1"}, {"voting", "soft"}}));
    size_t n_loaded = 0;
    for (size_t i = kHeaderSize; i < bytes.size() - 8; ++i) {
      for (const int mask : {0x01, 0xFF}) {
        std::string altered = bytes;
        altered[i] = static_cast<char>(altered[i] ^ mask);
        n_loaded += load_and_use(resealed(altered), sample.data) ? 1 : 0;
      }
    }
    BOOST_CHECK(n_loaded > 0 && n_loaded < bytes.size());
  }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace rforest::test
