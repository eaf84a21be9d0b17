#pragma once

#include <stop_token>

#include "core/scenario/scenario.h"
#include "core/service/tracer.h"

namespace cachestorm {

enum class Specimen { Typical, Slowest, Failed, Size };

/// For each specimen, its journey through every panel. Empty where no such request ended.
using Specimens = EnumArray<Specimen, std::vector<Journey>>;

/// Replays the scenario, and picks among the real users' requests that ended in one panel in the second up to `moment`:
/// those that the latency chart shows there.
[[nodiscard]] Specimens followRequests(const Scenario& scenario, std::size_t panel, Time moment,
                                       const std::stop_token& stop = {});

}  // namespace cachestorm
