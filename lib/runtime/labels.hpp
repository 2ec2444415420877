#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace rforest {

// Without surrounding spaces, and with ASCII letters in lower case.
std::string folded(std::string_view text);

// With U+FFFD for each sequence that is not UTF-8.
std::string repaired_utf8(std::string_view text);

// Throws unless `text` is UTF-8. `what` names it in the message.
std::string checked_utf8(std::string_view text, std::string_view what);

// The candidate that the fewest edits turn `text` into.
std::string_view nearest_label(std::string_view text, std::span<const std::string_view> candidates);

// Finds a name or level as people write it: exactly, or else as the only one that folds the same.
class LabelIndex {
 public:
  LabelIndex() = default;
  explicit LabelIndex(std::span<const std::string> labels);

  std::optional<size_t> find(std::string_view label) const;

  // Whether more than one label is exactly this one.
  bool repeats(std::string_view label) const;

  // Two labels that fold the same, if there are any.
  std::optional<std::pair<std::string_view, std::string_view>> lookalikes() const;

 private:
  struct Entry {
    std::string key;  // folded
    std::string label;
    size_t position;
  };

  std::span<const Entry> alike(std::string_view label) const;

  std::vector<Entry> entries_;  // by key
};

}  // namespace rforest
