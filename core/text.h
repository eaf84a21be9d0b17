#pragma once

#include <string>
#include <vector>

#include <fmt/format.h>

namespace cachestorm {

/// English text that the window can translate. `Text::tr` marks it for Qt Linguist without linking Qt.
struct Text {
    const char* english = "";

    static constexpr Text tr(const char* english) { return {english}; }
    [[nodiscard]] constexpr bool empty() const { return *english == '\0'; }
};

/// A text with `{0}`, `{1}`... and the values that go there, kept apart so that the text can be translated first.
class Message {
public:
    Message() = default;
    template <class... Arguments>
    Message(Text pattern, const Arguments&... arguments)
        : pattern_(pattern), arguments_{fmt::format("{}", arguments)...} {}

    [[nodiscard]] Text pattern() const { return pattern_; }
    [[nodiscard]] std::string fill(std::string_view pattern) const;
    [[nodiscard]] std::string english() const { return fill(pattern_.english); }

private:
    Text pattern_;
    std::vector<std::string> arguments_;
};

}  // namespace cachestorm
