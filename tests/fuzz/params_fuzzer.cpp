// Reads any text as lines of name=value. What is accepted must print in a form that reads back.
#include <sstream>

#include "fuzz/promises.hpp"
#include "handles.hpp"
#include "params/param_table.hpp"

namespace rforest::test {
namespace {

void check_setting(rf_forest *forest, const char *name, const char *value) {
  if (!succeeds(rf_set_param(forest, name, value))) return;
  const auto printed = [&] { return find_param(name).print(forest->params); };
  const std::string text = printed();
  promise(succeeds(rf_set_param(forest, name, text.c_str())) && printed() == text,
          text + " reads back");
}

}  // namespace
}  // namespace rforest::test

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  using namespace rforest::test;
  const Model classifier = unfitted("classification");
  const Model regressor = unfitted("regression");
  const CallHandle call = new_call();
  std::istringstream lines(std::string(data, data + size));
  for (std::string name, value; std::getline(std::getline(lines, name, '='), value);) {
    check_setting(classifier, name.c_str(), value.c_str());
    check_setting(regressor, name.c_str(), value.c_str());
    succeeds(rf_call_set(call, name.c_str(), value.c_str()));
  }
  return 0;
}
