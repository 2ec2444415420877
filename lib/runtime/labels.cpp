#include "runtime/labels.hpp"

#include <utf8.h>

#include <algorithm>
#include <iterator>
#include <numeric>
#include <utility>

#include "runtime/error.hpp"

namespace rforest {
namespace {

size_t edit_distance(std::string_view from, std::string_view to) {
  std::vector<size_t> costs(to.size() + 1);
  std::iota(costs.begin(), costs.end(), 0);
  for (const char letter : from) {
    size_t diagonal = costs[0]++;
    for (size_t j = 1; j <= to.size(); ++j) {
      const size_t replace = diagonal + (letter == to[j - 1] ? 0 : 1);
      diagonal = std::exchange(costs[j], std::min({replace, costs[j] + 1, costs[j - 1] + 1}));
    }
  }
  return costs.back();
}

}  // namespace

std::string folded(std::string_view text) {
  constexpr std::string_view kSpaces = " \t\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(kSpaces), text.size()));
  std::string result(text.substr(0, text.find_last_not_of(kSpaces) + 1));
  for (char &letter : result) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return result;
}

std::string repaired_utf8(std::string_view text) { return utf8::replace_invalid(text); }

std::string checked_utf8(std::string_view text, std::string_view what) {
  if (!utf8::is_valid(text.begin(), text.end())) {
    reject("{} \"{}\" is not UTF-8; convert it first", what, repaired_utf8(text));
  }
  return std::string(text);
}

std::string_view nearest_label(std::string_view text,
                               std::span<const std::string_view> candidates) {
  const std::string key = folded(text);
  return std::ranges::min(
      candidates, {}, [&](std::string_view candidate) { return edit_distance(key, candidate); });
}

LabelIndex::LabelIndex(std::span<const std::string> labels) {
  entries_.reserve(labels.size());
  for (const std::string &label : labels)
    entries_.push_back({folded(label), label, entries_.size()});
  std::ranges::sort(entries_, {}, &Entry::key);
}

std::span<const LabelIndex::Entry> LabelIndex::alike(std::string_view label) const {
  return std::ranges::equal_range(entries_, folded(label), {}, &Entry::key);
}

std::optional<size_t> LabelIndex::find(std::string_view label) const {
  const auto entries = alike(label);
  const auto exact = std::ranges::find(entries, label, &Entry::label);
  if (exact != entries.end()) return exact->position;
  if (entries.size() == 1) return entries.front().position;
  return std::nullopt;
}

std::optional<std::pair<std::string_view, std::string_view>> LabelIndex::lookalikes() const {
  const auto first = std::ranges::adjacent_find(entries_, {}, &Entry::key);
  if (first == entries_.end()) return std::nullopt;
  return std::minmax(first[0].label, first[1].label);
}

bool LabelIndex::repeats(std::string_view label) const {
  return std::ranges::count(alike(label), label, &Entry::label) > 1;
}

}  // namespace rforest
