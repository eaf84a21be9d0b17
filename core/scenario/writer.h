#pragma once

#include <filesystem>

#include "core/scenario/scenario.h"

namespace cachestorm {

/// The text that `parseScenario` reads back as exactly this scenario. With the folder that it goes into, a trace is
/// named relative to that.
[[nodiscard]] std::string toToml(Scenario scenario, const std::filesystem::path& folder = {});

/// A value as a scenario file spells it.
[[nodiscard]] std::string toToml(const Value& value);

}  // namespace cachestorm
