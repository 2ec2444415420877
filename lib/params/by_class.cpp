// No JSON object is ever built: nlohmann's crash if memory runs out as they are made or destroyed.
#include "params/by_class.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <tuple>

namespace rforest::syntax {
namespace {

using nlohmann::json;

// Each step returns whether the text may go on.
class Collector final : public json::json_sax_t {
 public:
  explicit Collector(ClassValues &values) : values_(values) {}

  bool start_object(size_t) override {
    output_ = key_;
    n_values_before_ = values_.size();
    return ++depth_ == 1 || (depth_ == 2 && !output_.empty());
  }
  bool end_object() override {
    output_.clear();
    --depth_;
    return values_.size() > n_values_before_;
  }
  bool key(std::string &key) override {
    key_ = key;
    return true;
  }
  bool number_integer(int64_t number) override { return add(static_cast<double>(number)); }
  bool number_unsigned(uint64_t number) override { return add(static_cast<double>(number)); }
  bool number_float(double number, const std::string &) override { return add(number); }

  bool null() override { return false; }
  bool boolean(bool) override { return false; }
  bool string(std::string &) override { return false; }
  bool binary(json::binary_t &) override { return false; }
  bool start_array(size_t) override { return false; }
  bool end_array() override { return false; }
  bool parse_error(size_t, const std::string &, const json::exception &) override { return false; }

 private:
  bool add(double number) {
    values_.push_back({output_, key_, number});
    return depth_ > 0 && output_.empty() == values_.front().output.empty();
  }

  ClassValues &values_;
  int depth_ = 0;
  std::string output_;
  std::string key_;
  size_t n_values_before_ = 0;
};

}  // namespace

std::optional<ClassValues> parse_by_class(std::string_view text, bool (*acceptable)(double)) {
  ClassValues values;
  Collector collector(values);
  if (!json::sax_parse(text, &collector)) return std::nullopt;

  const auto class_of = [](const ClassValue &value) { return std::tie(value.output, value.label); };
  std::ranges::sort(values, {}, class_of);
  const bool repeats = std::ranges::adjacent_find(values, {}, class_of) != values.end();
  if (repeats || !std::ranges::all_of(values, acceptable, &ClassValue::value)) return std::nullopt;
  return values;
}

std::string print_by_class(const ClassValues &values) {
  std::string text = "{";
  for (size_t i = 0; i < values.size(); ++i) {
    const auto &[output, label, value] = values[i];
    const bool opens = !output.empty() && (i == 0 || output != values[i - 1].output);
    if (i > 0) text += opens ? "}," : ",";
    if (opens) text += json(output).dump() + ":{";
    text += fmt::format("{}:{}", json(label).dump(), value + 0.0);  // no -0
  }
  return text + (values.front().output.empty() ? "}" : "}}");
}

}  // namespace rforest::syntax
