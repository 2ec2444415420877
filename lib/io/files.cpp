#include "io/files.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <random>
#include <system_error>

#include "io/envelope.hpp"
#include "runtime/error.hpp"

namespace rforest {
namespace {

struct Close {
  void operator()(std::FILE *file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, Close>;

// Throws with the reason in errno unless `succeeded`.
void check(bool succeeded, const char *action, const std::string &path) {
  if (succeeded) return;
  const std::string reason = std::generic_category().message(errno);
  fail(Fault::IoFailed, "cannot {} \"{}\": {}", action, path, reason);
}

}  // namespace

std::string read_model_file(const std::string &path) {
  const File file(std::fopen(path.c_str(), "rbe"));
  check(file != nullptr, "read", path);

  // Memory grows with the bytes found, not with the length that the header claims.
  std::string bytes;
  for (size_t wanted = kHeaderSize; bytes.size() < wanted && std::feof(file.get()) == 0;) {
    const size_t start = bytes.size();
    bytes.resize(std::min(wanted, std::max(8 * start, size_t{1} << 20)));
    bytes.resize(start + std::fread(&bytes[start], 1, bytes.size() - start, file.get()));
    check(std::ferror(file.get()) == 0, "read", path);
    wanted = std::min(sealed_size(bytes), SIZE_MAX - 1) + 1;  // one more shows any excess
  }
  return bytes;
}

void replace_file(const std::string &path, std::string_view bytes) {
  std::error_code ignored;
  auto target = std::filesystem::canonical(path, ignored);
  if (target.empty()) target = path;
  struct stat earlier {};
  const bool exists = stat(target.c_str(), &earlier) == 0;
  if (exists && !S_ISREG(earlier.st_mode)) {
    fail(Fault::IoFailed, "cannot write \"{}\": it is not a regular file", path);
  }
  // A rename would replace a file that its owner has protected.
  check(!exists || eaccess(target.c_str(), W_OK) == 0, "write", path);

  // Nothing may be allocated after the rename, since a failure would say that the save had failed.
  const auto folder = target.parent_path() / ".";
  const auto draft = folder / fmt::format(".rforest-{:08x}", std::random_device()());
  const File file(std::fopen(draft.c_str(), "wbxe"));
  check(file != nullptr, "write", path);
  const bool written = (!exists || fchmod(fileno(file.get()), earlier.st_mode & 0777) == 0) &&
                       std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size() &&
                       std::fflush(file.get()) == 0 && fsync(fileno(file.get())) == 0 &&
                       std::rename(draft.c_str(), target.c_str()) == 0;
  if (!written) {
    const int reason = errno;
    unlink(draft.c_str());
    errno = reason;
  }
  check(written, "write", path);

  // The rename lasts once its folder is synced, which not every file system allows.
  const File entries(std::fopen(folder.c_str(), "re"));
  if (entries) fsync(fileno(entries.get()));
}

}  // namespace rforest
