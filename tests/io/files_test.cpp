#include <sys/resource.h>
#include <unistd.h>

#include <csignal>
#include <fstream>
#include <sstream>

#include "support/support.hpp"

namespace rforest::test {
BOOST_AUTO_TEST_SUITE(saving)

namespace fs = std::filesystem;

struct Saved {
  Saved() { save(path); }
  void save(const fs::path &to) const { must(rf_save(model, to.c_str())); }

  ScratchFolder folder;
  fs::path path = folder.path() / "modèle.rforest";
  Problem data = regression_problem(2000);
  Model model = fitted("regression", data.x, data.y, {{"n_estimators", "5"}});
};

BOOST_FIXTURE_TEST_CASE(the_file_holds_the_bytes_and_nothing_is_left_beside_it, Saved) {
  model = fitted("regression", data.x, data.y);  // more than one read's worth
  save(path);
  std::ostringstream contents;
  contents << std::ifstream(path).rdbuf();
  BOOST_CHECK(contents.str() == bytes_of(model));
  BOOST_CHECK(bytes_of(load(path)) == bytes_of(model));
  BOOST_TEST(folder.n_files() == 1);
}

BOOST_FIXTURE_TEST_CASE(a_save_keeps_permissions_and_follows_a_link, Saved) {
  const fs::path link = folder.path() / "latest";
  fs::create_symlink(path.filename(), link);
  fs::permissions(path, fs::perms::owner_all);
  model = fitted("regression", data.x, data.y, {{"n_estimators", "1"}});
  save(link);
  BOOST_TEST(fs::is_symlink(link));
  BOOST_TEST(rf_n_trees(load(path)) == 1U);
  BOOST_CHECK(fs::status(path).permissions() == fs::perms::owner_all);
}

BOOST_FIXTURE_TEST_CASE(a_save_that_runs_out_of_room_leaves_the_earlier_file, Saved) {
  BOOST_TEST(holds_in_a_child([&] {
    const rlimit room{1000, 1000};
    return setrlimit(RLIMIT_FSIZE, &room) == 0 && std::signal(SIGXFSZ, SIG_IGN) != SIG_ERR &&
           fails([&] { save(path); }, RF_IO_FAILED, {path});
  }));
  BOOST_CHECK(bytes_of(load(path)) == bytes_of(model));
  BOOST_TEST(folder.n_files() == 1);
}

// The kernel signals the write that passes the limit, and the handler turns that into a kill.
BOOST_FIXTURE_TEST_CASE(a_kill_at_any_point_of_a_save_leaves_the_earlier_file, Saved) {
  const std::string earlier = bytes_of(model);
  model = fitted("regression", data.x, data.y, {{"n_estimators", "6"}});
  const size_t size = bytes_of(model).size();
  for (const rlim_t n_written : {size_t{0}, size_t{20}, size / 2, size - 1}) {
    const int status = status_of_a_child([&] {
      const rlimit room{n_written, n_written};
      std::signal(SIGXFSZ, [](int) { std::raise(SIGKILL); });
      setrlimit(RLIMIT_FSIZE, &room);
      save(path);
      return true;
    });
    BOOST_CHECK(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
    BOOST_CHECK(bytes_of(load(path)) == earlier);
  }
  save(path);
  BOOST_CHECK(bytes_of(load(path)) == bytes_of(model));
}

BOOST_FIXTURE_TEST_CASE(a_read_only_folder_or_file_is_left_as_it_was, Saved) {
  const std::string earlier = bytes_of(model);
  model = fitted("regression", data.x, data.y, {{"n_estimators", "1"}});
  for (const auto &[of_folder, of_file] : {std::pair{0555, 0666}, {0777, 0444}}) {
    fs::permissions(folder.path(), static_cast<fs::perms>(of_folder));
    fs::permissions(path, static_cast<fs::perms>(of_file));
    BOOST_TEST(holds_in_a_child([&] {
      constexpr uid_t kNobody = 65534;  // root may write anywhere
      return (geteuid() != 0 || setuid(kNobody) == 0) &&
             fails([&] { save(path); }, RF_IO_FAILED, {path, "Permission denied"});
    }));
    BOOST_CHECK(bytes_of(load(path)) == earlier);
    BOOST_TEST(folder.n_files() == 1);
  }
}

BOOST_FIXTURE_TEST_CASE(a_path_that_will_not_do_is_named, Saved) {
  for (const fs::path &bad : {folder.path() / "absent" / "model", folder.path(), path / "model"}) {
    CHECK_FAILS(save(bad), RF_IO_FAILED, "cannot write", bad);
    CHECK_FAILS(load(bad), RF_IO_FAILED, "cannot read", bad);
  }
  BOOST_TEST(folder.n_files() == 1);
}

BOOST_FIXTURE_TEST_CASE(a_file_of_the_wrong_length_is_refused, Saved) {
  const size_t size = fs::file_size(path);
  fs::resize_file(path, size + 1);
  CHECK_FAILS(load(path), RF_CORRUPT_MODEL, "after its end");
  for (const size_t kept : {size - 1, size_t{20}, size_t{19}, size_t{0}}) {
    fs::resize_file(path, kept);
    CHECK_FAILS(load(path), RF_CORRUPT_MODEL, "cut short");
  }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace rforest::test
