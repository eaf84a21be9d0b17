#pragma once

#include <algorithm>
#include <span>
#include <string_view>

namespace cachestorm {

/// A TOML file that is compiled into the program.
struct BuiltInFile {
    std::string_view name;
    std::string_view text;
};

// Each in order of name.
std::span<const BuiltInFile> builtInScenarios();
std::span<const BuiltInFile> builtInLessons();
/// The claims, the challenges and the cards.
std::span<const BuiltInFile> builtInPractice();

/// Empty if there is none of that name.
inline std::string_view textNamed(std::span<const BuiltInFile> files, std::string_view name) {
    const auto found = std::ranges::find(files, name, &BuiltInFile::name);
    return found == files.end() ? std::string_view() : found->text;
}

/// What the window opens when it is given nothing.
inline constexpr std::string_view kDefaultScenario = "playground";

}  // namespace cachestorm
