#include "params/syntax.hpp"

#include <fmt/core.h>

#include <charconv>
#include <cmath>

#include "params/by_class.hpp"

namespace rforest::syntax {
namespace {

template <class Number>
std::optional<Number> parse_whole_text(std::string_view text) {
  const std::string digits = folded(text);
  const char *end = digits.data() + digits.size();
  Number value{};
  const auto result = std::from_chars(digits.data(), end, value);
  if (result.ec != std::errc() || result.ptr != end) return std::nullopt;
  return value;
}

bool is_whole(double number) { return number == std::floor(number) && number <= 0x1p53; }
bool is_sample_size(double number) { return number > 0 && (number < 1 || is_whole(number)); }

Choice<MaxFeatures::Rule> feature_rules() { return {{"sqrt", "log2", "third", "all"}}; }

}  // namespace

std::optional<double> parse_number(std::string_view text) {
  const auto number = parse_whole_text<double>(text);
  return number && std::isfinite(*number) ? number : std::nullopt;
}

std::optional<bool> Flag::parse(std::string_view text) {
  const std::string word = folded(text);
  if (word == "true" || word == "1") return true;
  if (word == "false" || word == "0") return false;
  return std::nullopt;
}

// Hosts may print a count as 1e+05.
std::optional<size_t> Count::parse(std::string_view text) const {
  const auto number = parse_number(text);
  if (!number || *number < static_cast<double>(least) || !is_whole(*number)) return std::nullopt;
  return static_cast<size_t>(*number);
}

std::string Count::accepts() const { return fmt::format("a whole number from {} up", least); }

std::optional<uint64_t> Seed::parse(std::string_view text) {
  if (const auto seed = parse_whole_text<uint64_t>(text)) return seed;
  return Count{0}.parse(text);
}

std::optional<double> NonNegative::parse(std::string_view text) const {
  const auto number = parse_number(text);
  return number && *number >= 0 && *number <= most.value_or(*number) ? number : std::nullopt;
}

std::string NonNegative::print(double value) { return fmt::format("{}", value); }

std::string NonNegative::accepts() const {
  return most ? fmt::format("a number from 0 to {}", *most) : "a number from 0 up";
}

std::optional<Amount> CountOrFraction::parse(std::string_view text) const {
  if (const auto count = Count{least}.parse(text)) return Amount{static_cast<double>(*count)};
  const auto number = parse_number(text);
  if (number && *number > 0 && *number < 1) return Amount{*number, true};
  return std::nullopt;
}

std::string CountOrFraction::print(Amount amount) { return NonNegative::print(amount.value); }

std::string CountOrFraction::accepts() const {
  return fmt::format("a count from {} up, or a fraction below 1", least);
}

std::optional<MaxFeatures> Features::parse(std::string_view text) {
  using Rule = MaxFeatures::Rule;
  if (const auto rule = feature_rules().parse(text)) return MaxFeatures{*rule, {}};
  const auto amount = CountOrFraction{1}.parse(text);
  if (!amount) return std::nullopt;
  const bool all = amount->value == 1 && text.find('.') != std::string_view::npos;
  return MaxFeatures{all ? Rule::All : Rule::Given, *amount};
}

std::string Features::print(const MaxFeatures &value) {
  return value.rule == MaxFeatures::Rule::Given ? CountOrFraction::print(value.given)
                                                : feature_rules().print(value.rule);
}

std::optional<MaxSamples> Samples::parse(std::string_view text) {
  if (const auto number = folded(text) == "all" ? 1 : parse_number(text)) {
    if (is_sample_size(*number)) return MaxSamples{MaxSamples::amount_of(*number), {}};
  } else if (const auto by_class = parse_by_class(text, is_sample_size)) {
    return MaxSamples{.by_class = *by_class};
  }
  return std::nullopt;
}

std::string Samples::print(const MaxSamples &value) {
  if (!value.by_class.empty()) return print_by_class(value.by_class);
  return value.amount.value == 1 ? "all" : CountOrFraction::print(value.amount);
}

std::optional<ClassWeight> ClassWeights::parse(std::string_view text) {
  const std::string word = folded(text);
  if (word == "none" || word == "balanced") return ClassWeight{word == "balanced", {}};
  const auto by_class = parse_by_class(text, [](double weight) { return weight >= 0; });
  if (!by_class) return std::nullopt;
  return ClassWeight{false, *by_class};
}

std::string ClassWeights::print(const ClassWeight &value) {
  if (!value.by_class.empty()) return print_by_class(value.by_class);
  return value.balanced ? "balanced" : "none";
}

std::optional<ClassValues> Cutoffs::parse(std::string_view text) {
  if (folded(text) == "equal") return ClassValues();
  return parse_by_class(text, [](double cutoff) { return cutoff > 0; });
}

std::string Cutoffs::print(const ClassValues &values) {
  return values.empty() ? "equal" : print_by_class(values);
}

std::optional<Trends> FeatureTrends::parse(std::string_view text) {
  if (folded(text) == "none") return Trends();
  const auto values = parse_by_class(text, [](double n) { return n == -1 || n == 0 || n == 1; });
  if (!values || !values->front().output.empty()) return std::nullopt;
  Trends trends;
  for (const ClassValue &trend : *values) trends[trend.label] = static_cast<int>(trend.value);
  return trends;
}

std::string FeatureTrends::print(const Trends &trends) {
  ClassValues values;
  for (const auto &[feature, trend] : trends) {
    values.push_back({"", feature, static_cast<double>(trend)});
  }
  return values.empty() ? "none" : print_by_class(values);
}

}  // namespace rforest::syntax
