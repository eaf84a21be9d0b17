#pragma once

#include "core/scenario/parameter.h"

namespace cachestorm::ui {

/// Round values from a twentieth of the default to twenty times it, in order; any other can be typed. Empty for a
/// parameter that a slider does not suit.
[[nodiscard]] std::vector<Value> sliderStops(const Parameter& parameter);

}  // namespace cachestorm::ui
