#pragma once

#include <cfenv>

namespace rforest {

// Gives this thread IEEE arithmetic while it lives, whatever rounding, flush-to-zero or traps the
// host has set.
class DefaultFloatMode {
 public:
  DefaultFloatMode() {
    fegetmode(&host_mode_);
    fesetmode(FE_DFL_MODE);
  }
  ~DefaultFloatMode() { fesetmode(&host_mode_); }
  DefaultFloatMode(const DefaultFloatMode &) = delete;
  DefaultFloatMode &operator=(const DefaultFloatMode &) = delete;

 private:
  femode_t host_mode_{};
};

}  // namespace rforest
