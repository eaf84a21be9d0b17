#pragma once

#include "core/scenario/scenario.h"

namespace cachestorm {

/// The text that `parseScenario` reads back as exactly this scenario.
[[nodiscard]] std::string toToml(const Scenario& scenario);

/// A value as a scenario file spells it.
[[nodiscard]] std::string toToml(const Value& value);

}  // namespace cachestorm
