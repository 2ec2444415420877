#pragma once

#include <fmt/core.h>

#include <stdexcept>
#include <string>
#include <utility>

namespace rforest {

enum class Fault {
  InvalidArgument = 1,
  NotFitted,
  SchemaMismatch,
  LimitExceeded,
  IoFailed,
  CorruptModel,
  NewerFormat,
  OutOfMemory,
  Cancelled,
  Internal
};

// The message says what is wrong, where, and what would do.
class Error : public std::runtime_error {
 public:
  Error(Fault fault, const std::string &message) : std::runtime_error(message), fault_(fault) {}
  Fault fault() const { return fault_; }

 private:
  Fault fault_;
};

template <class... Args>
[[noreturn]] void fail(Fault fault, fmt::format_string<Args...> message, Args &&...args) {
  throw Error(fault, fmt::format(message, std::forward<Args>(args)...));
}

template <class... Args>
[[noreturn]] void reject(fmt::format_string<Args...> message, Args &&...args) {
  fail(Fault::InvalidArgument, message, std::forward<Args>(args)...);
}

}  // namespace rforest
