#include "runtime/cores.hpp"

#include <fstream>

#include "support/support.hpp"

namespace rforest::test {
BOOST_AUTO_TEST_SUITE(cpu_quotas)

// 0 if there is none. `files` are under sys/fs/cgroup.
size_t quota_given(const std::string &memberships, const Settings &files) {
  const ScratchFolder root;
  const auto write = [&](const std::string &name, const std::string &text) {
    std::filesystem::create_directories((root.path() / name).parent_path());
    std::ofstream(root.path() / name) << text << '\n';
  };
  write("proc/self/cgroup", memberships);
  for (const auto &[name, text] : files) write("sys/fs/cgroup/" + name, text);
  return cpu_quota(root.path()).value_or(0);
}

BOOST_AUTO_TEST_CASE(a_quota_rounds_up_to_whole_cores) {
  BOOST_TEST(quota_given("0::/", {{"cpu.max", "250000 100000"}}) == 3U);
  BOOST_TEST(quota_given("0::/", {{"cpu.max", "5000 100000"}}) == 1U);
}

BOOST_AUTO_TEST_CASE(the_tightest_ancestor_counts) {
  BOOST_TEST(quota_given("0::/pods/web/app", {{"pods/web/app/cpu.max", "max 100000"},
                                              {"pods/web/cpu.max", "400000 100000"},
                                              {"pods/cpu.max", "200000 100000"},
                                              {"other/cpu.max", "100000 100000"}}) == 2U);
}

BOOST_AUTO_TEST_CASE(version_one_is_read_even_when_the_group_is_mounted_as_the_root) {
  BOOST_TEST(quota_given("5:memory:/docker/ab\n4:cpu,cpuacct:/docker/ab",
                         {{"cpu,cpuacct/cpu.cfs_quota_us", "400000"},
                          {"cpu,cpuacct/cpu.cfs_period_us", "100000"}}) == 4U);
}

BOOST_AUTO_TEST_CASE(unlimited_absent_and_garbled_mean_no_quota) {
  BOOST_TEST(quota_given("0::/", {{"cpu.max", "max 100000"}}) == 0U);
  BOOST_TEST(quota_given("1:cpu:/", {{"cpu/cpu.cfs_quota_us", "-1"},
                                     {"cpu/cpu.cfs_period_us", "100000"}}) == 0U);
  BOOST_TEST(quota_given("0::/../..", {}) == 0U);
  BOOST_TEST(quota_given("nonsense\n\n:", {{"cpu.max", "5 0"}}) == 0U);
  BOOST_CHECK(!cpu_quota(ScratchFolder().path()));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace rforest::test
