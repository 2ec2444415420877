// How parameter values are written. A syntax has `parse`, which takes text and gives nothing if it
// is not acceptable, `print`, whose result parses to the same value, and `accepts`, in words.
// None depends on the host's locale.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "params/params.hpp"
#include "runtime/labels.hpp"

namespace rforest::syntax {

// A finite number.
std::optional<double> parse_number(std::string_view text);

struct Flag {
  static std::optional<bool> parse(std::string_view text);
  static std::string print(bool value) { return value ? "true" : "false"; }
  static std::string accepts() { return "true or false"; }
};

struct Count {
  size_t least;
  std::optional<size_t> parse(std::string_view text) const;
  static std::string print(size_t value) { return std::to_string(value); }
  std::string accepts() const;
};

struct Seed {
  static std::optional<uint64_t> parse(std::string_view text);
  static std::string print(uint64_t value) { return std::to_string(value); }
  static std::string accepts() { return "a whole number from 0 to 2^64 - 1"; }
};

struct NonNegative {
  std::optional<double> most;
  std::optional<double> parse(std::string_view text) const;
  static std::string print(double value);
  std::string accepts() const;
};

struct CountOrFraction {
  size_t least;
  std::optional<Amount> parse(std::string_view text) const;
  static std::string print(Amount amount);
  std::string accepts() const;
};

// The words are in the order of the enumeration.
template <class Enum>
struct Choice {
  std::vector<std::string_view> words;

  std::optional<Enum> parse(std::string_view text) const {
    const auto found = std::ranges::find(words, folded(text));
    if (found == words.end()) return std::nullopt;
    return static_cast<Enum>(found - words.begin());
  }
  std::string print(Enum value) const { return std::string(words[static_cast<size_t>(value)]); }
  std::string accepts() const {
    std::string text(words.front());
    for (size_t i = 1; i < words.size(); ++i) {
      text.append(i + 1 < words.size() ? ", " : " or ").append(words[i]);
    }
    return text;
  }
};

// An optional value. The first of `unset` is printed when there is none; the rest are synonyms.
template <class Syntax>
struct Optional {
  using Value = decltype(std::declval<Syntax>().parse(""));
  std::vector<std::string_view> unset;
  Syntax syntax;

  std::optional<Value> parse(std::string_view text) const {
    if (std::ranges::count(unset, folded(text)) > 0) return std::make_optional(Value());
    const Value value = syntax.parse(text);
    return value ? std::make_optional(value) : std::nullopt;
  }
  std::string print(const Value &value) const {
    return value ? syntax.print(*value) : std::string(unset.front());
  }
  std::string accepts() const { return std::string(unset.front()) + ", or " + syntax.accepts(); }
};

struct Features {
  static std::optional<MaxFeatures> parse(std::string_view text);
  static std::string print(const MaxFeatures &value);
  static std::string accepts() {
    return "sqrt, log2, third, all, a count, or a fraction up to 1.0";
  }
};

struct Samples {
  static std::optional<MaxSamples> parse(std::string_view text);
  static std::string print(const MaxSamples &value);
  static std::string accepts() {
    return "all, a fraction up to 1, a count above 1, or a JSON object with one of those numbers "
           "for each class";
  }
};

struct ClassWeights {
  static std::optional<ClassWeight> parse(std::string_view text);
  static std::string print(const ClassWeight &value);
  static std::string accepts() {
    return "none, balanced, or a JSON object of weights from 0 up, by class";
  }
};

struct Cutoffs {
  static std::optional<ClassValues> parse(std::string_view text);
  static std::string print(const ClassValues &values);
  static std::string accepts() {
    return "equal, or a JSON object with a number above 0 for each class";
  }
};

struct FeatureTrends {
  static std::optional<Trends> parse(std::string_view text);
  static std::string print(const Trends &trends);
  static std::string accepts() { return "none, or a JSON object of -1, 0 or 1 by feature name"; }
};

}  // namespace rforest::syntax
