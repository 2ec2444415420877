#include <new>

#include "handles.hpp"
#include "runtime/labels.hpp"

namespace rforest::capi {
namespace {

static_assert(static_cast<int>(Fault::InvalidArgument) == RF_INVALID_ARGUMENT &&
              static_cast<int>(Fault::Internal) == RF_INTERNAL);

// Made in advance, since it is needed when nothing can be. The message fits inside the string.
rf_error out_of_memory{RF_OUT_OF_MEMORY, "out of memory"};

rf_error *new_error(int32_t code, const char *message) noexcept {
  try {
    return new rf_error{code, repaired_utf8(message)};
  } catch (const std::bad_alloc &) {
    return &out_of_memory;
  }
}

}  // namespace

rf_error *current_error() noexcept {
  try {
    throw;
  } catch (const Error &error) {
    return new_error(static_cast<int32_t>(error.fault()), error.what());
  } catch (const std::bad_alloc &) {
    return &out_of_memory;
  } catch (const std::exception &error) {
    return new_error(RF_INTERNAL, error.what());
  } catch (...) {
    return new_error(RF_INTERNAL, "an unknown exception was thrown");
  }
}

}  // namespace rforest::capi

int32_t rf_error_code(const rf_error *error) { return error != nullptr ? error->code : 0; }

const char *rf_error_message(const rf_error *error) {
  return error != nullptr ? error->message.c_str() : "";
}

void rf_error_free(rf_error *error) {
  if (error != &rforest::capi::out_of_memory) delete error;
}
