#include "core/scenario/names.h"

#include <algorithm>
#include <numeric>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/scenario/limits.h"

namespace cachestorm {
namespace {

constexpr std::size_t kLongestQuote = 60;
constexpr std::size_t kMostNamesListed = 14;

std::size_t editDistance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> row(to.size() + 1);
    std::ranges::iota(row, 0);
    for (const char letter : from) {
        std::size_t diagonal = row[0]++;
        for (std::size_t column = 1; column < row.size(); ++column) {
            const auto replaced = diagonal + (letter == to[column - 1] ? 0 : 1);
            diagonal = row[column];
            row[column] = std::min({replaced, row[column] + 1, row[column - 1] + 1});
        }
    }
    return row.back();
}

Message suggestion(const std::string& typed, std::span<const std::string_view> names) {
    if (names.empty()) return Text::tr("Remove it.");
    const auto distanceTo = [&](std::string_view name) {
        const auto candidate = folded(name);
        // "jitter" is nearer to "ttl_jitter" than its letters say.
        if (typed.size() > 2 && candidate.contains(typed)) return std::size_t{2};
        return editDistance(typed, candidate);
    };
    const auto nearest = *std::ranges::min_element(names, {}, distanceTo);
    const bool nothingAlike = distanceTo(nearest) >= std::max(typed.size(), nearest.size());
    if (nothingAlike && names.size() <= 2 * kMostNamesListed)
        return {Text::tr("The choices are {0}."), fmt::format("{}", fmt::join(names, ", "))};
    if (distanceTo(nearest) <= 2 || names.size() > kMostNamesListed) {
        return {Text::tr("Did you mean {0}?"), inQuotes(nearest)};
    }
    return {Text::tr("The nearest is {0}; the choices are {1}."), inQuotes(nearest),
            fmt::format("{}", fmt::join(names, ", "))};
}

}  // namespace

std::string_view trimmed(std::string_view text) {
    const auto isSpace = [](char sign) { return sign == ' ' || sign == '\t' || sign == '\r' || sign == '\n'; };
    while (!text.empty() && isSpace(text.front())) text.remove_prefix(1);
    while (!text.empty() && isSpace(text.back())) text.remove_suffix(1);
    return text;
}

std::string folded(std::string_view text) {
    std::string result(trimmed(text));
    for (char& letter : result) {
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    }
    return result;
}

bool isName(std::string_view text) {
    return !text.empty() && text.size() <= limits::kNameBytes &&
           std::ranges::none_of(text, [](unsigned char byte) { return byte < ' ' || byte == 0x7F; });
}

std::string_view shortened(std::string_view text, std::size_t mostBytes) {
    const auto continuesCharacter = [](unsigned char byte) { return (byte & 0xC0U) == 0x80U; };
    while (mostBytes > 1 && mostBytes < text.size() && continuesCharacter(text[mostBytes])) --mostBytes;
    return text.substr(0, mostBytes);
}

std::string inQuotes(std::string_view text) {
    std::string shown(shortened(text, kLongestQuote));
    std::ranges::replace_if(shown, [](unsigned char byte) { return byte < ' '; }, '?');
    return fmt::format("\"{}{}\"", shown, shown.size() < text.size() ? "..." : "");
}

std::size_t matchName(std::string_view typed, std::span<const std::string_view> names, Text unknown,
                      const Place& place) {
    const auto wanted = folded(typed);
    auto found = std::ranges::find(names, typed);
    if (found == names.end()) found = std::ranges::find(names, wanted, folded);
    if (found != names.end()) return static_cast<std::size_t>(found - names.begin());
    throw InputError(place, {unknown, inQuotes(typed)}, suggestion(wanted.substr(0, kLongestQuote), names));
}

}  // namespace cachestorm
