#include "io/envelope.hpp"
#include "support/support.hpp"

#define XXH_INLINE_ALL
#include <xxhash.h>

namespace rforest::test {
BOOST_AUTO_TEST_SUITE(model_files)

struct Sample {
  Problem data;
  Model model;
};

// Between them, these use every part of the format.
std::vector<Sample> small_models() {
  std::vector<Sample> samples;
  for (const auto &[n_classes, n_outputs] : {std::pair{0, 2}, {3, 1}, {2, 2}}) {
    Problem data = mixed_problem(40, n_classes, n_outputs);
    for (double &cell : data.x.columns[0].values) cell += 1e9;
    Model model = fitted(n_classes == 0 ? "regression" : "classification", data.x, data.y,
                         {{"n_estimators", "2"}, {"max_depth", "3"}, {"max_features", "3"}});
    samples.push_back({data, std::move(model)});
  }
  return samples;
}

std::string with_right_checksum(std::string bytes) {
  const size_t end = bytes.size() - 8;
  const uint64_t checksum = XXH3_64bits(bytes.data(), end);
  for (size_t i = 0; i < 8; ++i) bytes[end + i] = static_cast<char>(checksum >> 8 * i);
  return bytes;
}

BOOST_AUTO_TEST_CASE(a_loaded_model_is_the_same_model) {
  for (const auto &[data, model] : small_models()) {
    const Model loaded = from_bytes(bytes_of(model));
    BOOST_CHECK(bytes_of(loaded) == bytes_of(model));
    for (const auto function : {rf_predict, rf_apply, rf_predict_trees}) {
      BOOST_TEST(ask(function, loaded, data.x, nullptr) == ask(function, model, data.x, nullptr));
    }
    for (const auto function : {rf_oob, rf_oob_curve, rf_get_params, rf_features, rf_outputs}) {
      BOOST_TEST(ask(function, loaded) == ask(function, model));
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

BOOST_AUTO_TEST_CASE(size_follows_the_leaves_and_not_the_classes) {
  const auto [x, y] = classification_problem(5000, 4, 50);
  const Model model = fitted("classification", x, y, {{"n_estimators", "10"}});
  BOOST_TEST(bytes_of(model).size() < 10U * 5000 * 10);
}

BOOST_AUTO_TEST_CASE(every_cut_and_every_altered_byte_is_refused) {
  const std::string bytes = bytes_of(small_models().front().model);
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
  std::string bytes = bytes_of(small_models().front().model);
  bytes[8] = kFormatVersion + 1;
  CHECK_FAILS(from_bytes(with_right_checksum(bytes)), RF_NEWER_FORMAT, "upgrade");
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
  for (const auto &[all, model] : small_models()) {
    const std::string bytes = bytes_of(model);
    size_t n_loaded = 0;
    for (size_t i = kHeaderSize; i < bytes.size() - 8; ++i) {
      for (const int mask : {0x01, 0xFF}) {
        std::string altered = bytes;
        altered[i] = static_cast<char>(altered[i] ^ mask);
        n_loaded += load_and_use(with_right_checksum(altered), all) ? 1 : 0;
      }
    }
    BOOST_CHECK(n_loaded > 0 && n_loaded < bytes.size());
  }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace rforest::test
