#pragma once

#include <span>
#include <string_view>

namespace cachestorm {

/// A file of `scenarios/`, compiled into the program.
struct BuiltInScenario {
    std::string_view name;
    std::string_view text;
};

/// In order of name.
std::span<const BuiltInScenario> builtInScenarios();

/// What the window opens when it is given nothing.
inline constexpr std::string_view kDefaultScenario = "playground";

}  // namespace cachestorm
