#pragma once

#include <functional>

#include "core/scenario/scenario.h"

namespace cachestorm::testing {

/// No generated duration is longer.
inline constexpr Duration kLongestGenerated = 2s;

/// A small, hostile scenario drawn from the self-descriptions, so that a new defense, event or setting is covered
/// without a line here.
Scenario randomScenario(std::uint64_t seed);

/// Visits the world's settings, each panel's and each switch's.
void forEachSettings(Scenario& scenario, const std::function<void(Settings&)>& visit);

}  // namespace cachestorm::testing
