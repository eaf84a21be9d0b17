#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/error.h"

namespace cachestorm {

[[nodiscard]] std::string_view trimmed(std::string_view text);
/// Lower case and trimmed: the form in which keys and words are compared.
[[nodiscard]] std::string folded(std::string_view text);
/// One line that is neither empty nor too long.
[[nodiscard]] bool isName(std::string_view text);
/// The start of the text, cut between characters.
[[nodiscard]] std::string_view shortened(std::string_view text, std::size_t mostBytes);
/// In quotes, cut short and without control characters: a user's text as it appears in a message.
[[nodiscard]] std::string inQuotes(std::string_view text);

/// The index of the name that `typed` means. Otherwise throws `unknown`, filled with `typed`, with the nearest name
/// as the remedy.
std::size_t matchName(std::string_view typed, std::span<const std::string_view> names, Text unknown,
                      const Place& place);

template <class Described>
std::vector<std::string_view> keysOf(const std::vector<const Described*>& list) {
    std::vector<std::string_view> keys;
    keys.reserve(list.size());
    for (const auto* item : list) keys.push_back(item->key);
    return keys;
}

}  // namespace cachestorm
